package io.wiredesk.feed;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Resolves references by RFC 3986, section 5.2. {@link java.net.URI} follows an older RFC, and
 * refuses the spaces and brackets that real links have.
 */
final class Links {
  /** A longer base is ignored, since it would be copied into every link. */
  static final int LONGEST_BASE = 2048;

  private Links() {}

  static boolean isAbsolute(String link) {
    return hasScheme(link, 0);
  }

  static boolean hasScheme(String text, int from) {
    for (int at = from; at < text.length(); at++) {
      char next = text.charAt(at);
      boolean letter = (next | 0x20) >= 'a' && (next | 0x20) <= 'z';
      if (!letter && (at == from || "0123456789+-.".indexOf(next) < 0)) {
        return at > from && next == ':';
      }
    }
    return false;
  }

  static boolean isWeb(String link) {
    return link.regionMatches(true, 0, "https://", 0, 8)
        || link.regionMatches(true, 0, "http://", 0, 7);
  }

  /** The link as it stands when it is absolute or there is no base. */
  static String resolve(@Nullable String base, String link) {
    if (base == null || isAbsolute(link) || base.length() > LONGEST_BASE) {
      return link;
    }
    int scheme = isAbsolute(base) ? base.indexOf(':') + 1 : 0;
    if (link.startsWith("//")) {
      return base.substring(0, scheme) + link;
    }
    int linkPathEnd = firstOf(link, "?#", 0);
    if (linkPathEnd == 0) {
      return base.substring(0, firstOf(base, link.startsWith("?") ? "?#" : "#", 0)) + link;
    }
    boolean hasHost = base.startsWith("//", scheme);
    int pathStart = hasHost ? firstOf(base, "/?#", scheme + 2) : scheme;
    String path = link.substring(0, linkPathEnd);
    if (!path.startsWith("/")) {
      String basePath = base.substring(pathStart, firstOf(base, "?#", pathStart));
      String folder = basePath.substring(0, basePath.lastIndexOf('/') + 1);
      path = (hasHost && folder.isEmpty() ? "/" : folder) + path;
    }
    return base.substring(0, pathStart) + withoutDots(path) + link.substring(linkPathEnd);
  }

  private static String withoutDots(String path) {
    if (!path.startsWith("/")) {
      return path; // still relative, so its dots still mean something
    }
    List<String> kept = new ArrayList<>();
    String[] segments = path.substring(1).split("/", -1);
    for (int i = 0; i < segments.length; i++) {
      boolean up = segments[i].equals("..");
      if (up && !kept.isEmpty()) {
        kept.remove(kept.size() - 1);
      }
      if (!up && !segments[i].equals(".")) {
        kept.add(segments[i]);
      } else if (i == segments.length - 1) {
        kept.add("");
      }
    }
    return "/" + String.join("/", kept);
  }

  private static int firstOf(String text, String wanted, int from) {
    int at = from;
    while (at < text.length() && wanted.indexOf(text.charAt(at)) < 0) {
      at++;
    }
    return at;
  }
}
