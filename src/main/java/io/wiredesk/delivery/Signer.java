package io.wiredesk.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The headers of Standard Webhooks, with a signature for each key that is in use. */
final class Signer {
  private static final String ALGORITHM = "HmacSHA256";

  private final List<SecretKeySpec> keys;

  Signer(List<byte[]> keys) {
    this.keys = keys.stream().map(key -> new SecretKeySpec(key, ALGORITHM)).toList();
  }

  Map<String, Object> headers(String eventId, long epochSecond, byte[] body)
      throws GeneralSecurityException {
    Map<String, Object> headers = new LinkedHashMap<>();
    headers.put("webhook-id", eventId);
    headers.put("webhook-timestamp", Long.toString(epochSecond));
    if (!keys.isEmpty()) {
      StringJoiner signatures = new StringJoiner(" ");
      Mac mac = Mac.getInstance(ALGORITHM);
      for (SecretKeySpec key : keys) {
        mac.init(key);
        mac.update((eventId + "." + epochSecond + ".").getBytes(UTF_8));
        signatures.add("v1," + Base64.getEncoder().encodeToString(mac.doFinal(body)));
      }
      headers.put("webhook-signature", signatures.toString());
    }
    return headers;
  }
}
