package io.wiredesk.fetch;

import java.net.URI;
import java.nio.file.Path;

/** {@code file:} addresses as people type them: with spaces, and absolute or relative. */
public final class FileUrls {
  private static final String SCHEME = "file:";

  private FileUrls() {}

  public static boolean isFile(String url) {
    return url.stripLeading().regionMatches(true, 0, SCHEME, 0, SCHEME.length());
  }

  /** The file that an address names. A relative one, {@code file:feeds/a.xml}, is in the home. */
  public static Path path(String url, Path home) {
    String rest = url.strip().substring(SCHEME.length()).replaceFirst("^//(localhost)?/", "/");
    String encoded = WebUrl.encode(rest.replace('\\', '/')).replaceFirst("\\?.*", "");
    try {
      return (encoded.startsWith("/")
              ? Path.of(URI.create(SCHEME + encoded))
              : home.resolve(URI.create("./" + encoded).getPath()))
          .normalize();
    } catch (IllegalArgumentException e) {
      throw new FetchException(
          "not a file address: write file:///full/path, or file:path/in/the/home");
    }
  }
}
