package io.wiredesk.fetch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Who chose an address, which decides whether it may be private or a file. */
public final class Reach {
  /** An operator typed it. Its redirects count as led by it. */
  public static final Reach TYPED = new Reach(Set.of(), Set.of());

  /** It came from outside: public {@code http(s)} only. */
  public static final Reach PUBLIC = new Reach(Set.of(), Set.of());

  private final Set<String> origins;
  private final Set<String> feedFiles;

  private Reach(Set<String> origins, Set<String> feedFiles) {
    this.origins = origins;
    this.feedFiles = feedFiles;
  }

  /** It came from one of these typed feeds: public, or of their origin, or under their folder. */
  public static Reach ledBy(String... feedUrls) {
    return ledBy(List.of(feedUrls));
  }

  public static Reach ledBy(Collection<String> feedUrls) {
    Set<String> origins = new HashSet<>();
    Set<String> feedFiles = new HashSet<>();
    for (String url : feedUrls) {
      if (FileUrls.isFile(url)) {
        feedFiles.add(url);
      } else {
        WebUrl.tryParse(url).ifPresent(web -> origins.add(web.origin()));
      }
    }
    return new Reach(origins, feedFiles);
  }

  /** Whether an operator vouched for {@code url}, which a fetch of {@code first} has come to. */
  boolean trusts(WebUrl url, WebUrl first) {
    return this == TYPED ? url.origin().equals(first.origin()) : origins.contains(url.origin());
  }

  /** Whether the file really lies under the folder of a typed feed, symbolic links resolved. */
  boolean trusts(Path file, Path home) throws IOException {
    if (this == TYPED) {
      return true;
    }
    for (String feedFile : feedFiles) {
      Path folder = FileUrls.path(feedFile, home).getParent();
      // The first test keeps a refusal from telling which files exist elsewhere.
      if (folder != null
          && file.startsWith(folder)
          && (!Files.exists(file) || file.toRealPath().startsWith(folder.toRealPath()))) {
        return true;
      }
    }
    return false;
  }
}
