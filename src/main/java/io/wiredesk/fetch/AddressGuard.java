package io.wiredesk.fetch;

import io.wiredesk.base.UsageException;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hc.core5.net.InetAddressUtils;

/** Tells public addresses from private ones, and knows {@code wiredesk.allow-private}. */
final class AddressGuard {
  private final Set<String> hosts = new HashSet<>();
  private final Set<String> origins = new HashSet<>();
  private final List<Range> ranges = new ArrayList<>();

  /** Each entry is a host, {@code host:port}, an origin, an IP address or a CIDR range. */
  AddressGuard(List<String> allowPrivate) {
    allowPrivate.forEach(entry -> allow(entry.strip()));
  }

  private void allow(String entry) {
    Optional<Range> range = Range.parse(entry);
    if (range.isPresent()) {
      ranges.add(range.get());
      return;
    }
    boolean hasScheme = entry.contains("://");
    WebUrl url =
        WebUrl.tryParse(hasScheme ? entry : "http://" + entry)
            .filter(parsed -> hasScheme || parsed.target().equals("/"))
            .filter(parsed -> !parsed.host().matches("true|false")) // it is a list, not a switch
            .orElseThrow(
                () ->
                    new UsageException(
                        "wiredesk.allow-private: '"
                            + entry
                            + "' is not a host, host:port, origin or range such as 10.0.0.0/8"));
    if (hasScheme) {
      origins.add(url.origin());
    } else if (entry.endsWith(":" + url.port())) {
      origins.add(url.origin());
      origins.add(WebUrl.parse("https://" + entry).origin());
    } else {
      hosts.add(url.host());
    }
  }

  /** Whether the setting names this host or origin, whatever it resolves to. */
  boolean exempts(WebUrl url) {
    return hosts.contains(url.host()) || origins.contains(url.origin());
  }

  boolean admits(InetAddress address) {
    return isPublic(address) || ranges.stream().anyMatch(r -> r.contains(address.getAddress()));
  }

  static boolean isPublic(InetAddress address) {
    byte[] bytes = address.getAddress();
    byte[] judged = Special.NAT64.contains(bytes) ? Arrays.copyOfRange(bytes, 12, 16) : bytes;
    return Special.NOT_PUBLIC.stream().noneMatch(range -> range.contains(judged));
  }

  /** From IANA's special-purpose address registries. Loaded on first use. */
  private static final class Special {
    static final Range NAT64 = Range.parse("64:ff9b::/96").orElseThrow();
    static final List<Range> NOT_PUBLIC =
        Stream.of(
                "0.0.0.0/8",
                "10.0.0.0/8",
                "100.64.0.0/10",
                "127.0.0.0/8",
                "169.254.0.0/16",
                "172.16.0.0/12",
                "192.0.0.0/24",
                "192.0.2.0/24",
                "192.88.99.0/24",
                "192.168.0.0/16",
                "198.18.0.0/15",
                "198.51.100.0/24",
                "203.0.113.0/24",
                "224.0.0.0/3",
                // Everything outside the global unicast block 2000::/3, then its special parts.
                "::/3",
                "4000::/2",
                "8000::/1",
                "2001::/23",
                "2001:db8::/32",
                "2002::/16",
                "3fff::/20")
            .map(text -> Range.parse(text).orElseThrow())
            .toList();
  }

  private record Range(BigInteger prefix, int hostBits, int addressBytes) {
    static Optional<Range> parse(String text) {
      String[] parts = text.split("/", 2);
      if (!InetAddressUtils.isIPv4(parts[0]) && !InetAddressUtils.isIPv6(parts[0])) {
        return Optional.empty();
      }
      try {
        byte[] first = InetAddress.getAllByName(parts[0])[0].getAddress();
        int bits = first.length * Byte.SIZE;
        int hostBits = parts.length == 1 ? 0 : bits - Integer.parseUnsignedInt(parts[1]);
        return hostBits < 0 || hostBits > bits
            ? Optional.empty()
            : Optional.of(
                new Range(new BigInteger(1, first).shiftRight(hostBits), hostBits, first.length));
      } catch (UnknownHostException | NumberFormatException e) {
        return Optional.empty();
      }
    }

    boolean contains(byte[] address) {
      return address.length == addressBytes
          && new BigInteger(1, address).shiftRight(hostBits).equals(prefix);
    }
  }
}
