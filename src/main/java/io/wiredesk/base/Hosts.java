package io.wiredesk.base;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The names that the server answers to: loopback, and those of {@code wiredesk.hosts}. */
public final class Hosts {
  public static final String SETTING = "wiredesk.hosts";

  private Hosts() {}

  /** In lower case, without ports. */
  public static Set<String> of(Settings settings) {
    Set<String> hosts = new LinkedHashSet<>(List.of("localhost", "127.0.0.1", "[::1]"));
    settings.list(SETTING).forEach(host -> hosts.add(checked(host)));
    return hosts;
  }

  private static String checked(String host) {
    String name = host.strip().toLowerCase(Locale.ROOT);
    if (!name.matches("[\\w.-]+|\\[[0-9a-f:]+]")) {
      throw new UsageException(
          "%s: \"%s\" is not a bare host name, such as wiredesk.example".formatted(SETTING, host));
    }
    return name;
  }
}
