package io.wiredesk.fetch;

import io.wiredesk.base.Secret;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to get at an address. Headers and credentials go only to an origin that an operator typed.
 *
 * @param timeout for the whole fetch, redirects and body included
 * @param auth {@code user:password}, {@code Bearer TOKEN} or {@code Basic BASE64}
 * @param proxy {@code http://[user:password@]host:port}
 */
public record Access(
    Duration timeout, Map<String, Secret> headers, @Nullable Secret auth, @Nullable Secret proxy) {
  public static final Access DEFAULT = new Access(Duration.ofSeconds(15), Map.of(), null, null);

  public Access withTimeout(Duration newTimeout) {
    return new Access(newTimeout, headers, auth, proxy);
  }
}
