package io.wiredesk.desk.brief;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;

/** Ids that follow from what they name, so that a retry arrives at the same one. */
public final class Ids {
  private Ids() {}

  public static String of(String prefix, String name) {
    String hash = UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString();
    return prefix + "_" + hash.substring(hash.lastIndexOf('-') + 1);
  }
}
