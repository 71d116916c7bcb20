package io.wiredesk.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.IDN;
import java.net.URI;
import java.nio.charset.Charset;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.net.InetAddressUtils;
import org.apache.hc.core5.net.PercentCodec;
import org.jspecify.annotations.Nullable;

/**
 * An {@code http(s)} address in the parts that are checked and then dialled, so that no second
 * parser can read it differently. Unlike {@link URI} it takes addresses as pages write them.
 *
 * @param host in lower-case ASCII; an IPv6 address has no brackets
 * @param login {@code user:password}, decoded
 * @param target path and query, encoded
 */
public record WebUrl(String scheme, @Nullable String login, String host, int port, String target) {
  private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:");
  private static final HexFormat HEX = HexFormat.of().withUpperCase().withPrefix("%");

  public static WebUrl parse(String url) {
    return tryParse(url)
        .orElseThrow(
            () ->
                new FetchException(
                    "not an http or https address: it should look like https://example.com/feed"));
  }

  static Optional<WebUrl> tryParse(String text) {
    return tryParse(text, UTF_8);
  }

  private static Optional<WebUrl> tryParse(String text, Charset charset) {
    String url = text.strip();
    int slashes = url.indexOf("://");
    String scheme = url.substring(0, Math.max(slashes, 0)).toLowerCase(Locale.ROOT);
    if (!scheme.equals("http") && !scheme.equals("https")) {
      return Optional.empty();
    }
    int end = slashes + 3;
    while (end < url.length() && "/?#\\".indexOf(url.charAt(end)) < 0) {
      end++;
    }
    String authority = url.substring(slashes + 3, end);
    int at = authority.lastIndexOf('@');
    int colon = authority.lastIndexOf(':');
    int hostEnd = colon > at && colon > authority.lastIndexOf(']') ? colon : authority.length();
    try {
      int port =
          hostEnd + 1 < authority.length()
              ? Integer.parseUnsignedInt(authority.substring(hostEnd + 1))
              : defaultPort(scheme);
      String host =
          asciiHost(new String(authority.substring(at + 1, hostEnd).getBytes(charset), UTF_8));
      String login = at > 0 ? PercentCodec.decode(authority.substring(0, at), UTF_8) : null;
      return host == null || port < 1 || port > 65_535
          ? Optional.empty()
          : Optional.of(new WebUrl(scheme, login, host, port, target(url.substring(end), charset)));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /**
   * Where a {@code Location} header leads, unless that is no web address. A header has one
   * character for each byte, and those bytes go back as they came.
   */
  Optional<WebUrl> follow(String location) {
    String link = location.strip();
    if (link.startsWith("//")) {
      link = scheme + ":" + link;
    }
    if (SCHEME.matcher(link).lookingAt()) {
      return tryParse(link, ISO_8859_1);
    }
    String path = target.substring(0, pathEnd(target));
    String base;
    if (link.isEmpty() || link.startsWith("#")) {
      base = target;
    } else if (link.startsWith("?")) {
      base = path;
    } else {
      base = link.startsWith("/") ? "" : path.substring(0, path.lastIndexOf('/') + 1);
    }
    return Optional.of(new WebUrl(scheme, null, host, port, target(base + link, ISO_8859_1)));
  }

  /** The host, with its port unless that is the usual one. */
  public String authority() {
    String name = host.indexOf(':') < 0 ? host : "[" + host + "]";
    return port == defaultPort(scheme) ? name : name + ":" + port;
  }

  String origin() {
    return scheme + "://" + authority();
  }

  public HttpHost httpHost() {
    return new HttpHost(scheme, host, port);
  }

  /** The {@code Authorization} header for {@code user:password}. */
  public static String basic(String login) {
    String pair = login.contains(":") ? login : login + ":";
    return "Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8));
  }

  /** The address without its login. */
  @Override
  public String toString() {
    return origin() + target;
  }

  /** Drops the fragment and escapes what a URI may not hold. Existing escapes stay. */
  static String encode(String text) {
    return encode(text, UTF_8);
  }

  private static String encode(String text, Charset charset) {
    byte[] bytes = text.getBytes(charset);
    StringBuilder encoded = new StringBuilder(bytes.length);
    for (int i = 0; i < bytes.length && bytes[i] != '#'; i++) {
      byte b = bytes[i];
      boolean allowed =
          b == '%'
              ? i + 2 < bytes.length
                  && HexFormat.isHexDigit(bytes[i + 1])
                  && HexFormat.isHexDigit(bytes[i + 2])
              : b > ' ' && b < 127 && "\"<>[\\]^`{|}".indexOf(b) < 0;
      if (allowed) {
        encoded.append((char) b);
      } else if (b != '\t' && b != '\n' && b != '\r') {
        HEX.formatHex(encoded, bytes, i, i + 1);
      }
    }
    return encoded.toString();
  }

  private static String target(String rest, Charset charset) {
    String target = encode(rest.startsWith("/") ? rest : "/" + rest, charset);
    int pathEnd = pathEnd(target);
    String path = target.substring(0, pathEnd);
    if (!path.contains("/./") && !path.contains("/../") && !path.endsWith(".")) {
      return target;
    }
    String normal = URI.create("http://host" + path).normalize().getRawPath();
    return normal.replaceFirst("^(/\\.\\.)++(/|$)", "/") + target.substring(pathEnd);
  }

  private static int pathEnd(String target) {
    int query = target.indexOf('?');
    return query < 0 ? target.length() : query;
  }

  private static @Nullable String asciiHost(String host) {
    if (InetAddressUtils.isIPv6URLBracketed(host)) {
      return host.substring(1, host.length() - 1).toLowerCase(Locale.ROOT);
    }
    String name = isAsciiName(host) ? host : IDN.toASCII(host, IDN.ALLOW_UNASSIGNED);
    return isAsciiName(name) ? name.toLowerCase(Locale.ROOT) : null;
  }

  private static boolean isAsciiName(String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c > 'z' || !(Character.isLetterOrDigit(c) || c == '.' || c == '-' || c == '_')) {
        return false;
      }
    }
    return !name.isEmpty();
  }

  private static int defaultPort(String scheme) {
    return scheme.equals("https") ? 443 : 80;
  }
}
