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

  private static final List<String> HOME_STATE =
      List.of("data", "drafts", "exports", "routes", "wiredesk.yaml");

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
      Path feed = FileUrls.path(feedFile, home);
      Path folder = feed.getParent();
      // Judged by name first, so that a refusal does not tell which files exist elsewhere.
      if (file.equals(feed)
          || (folder != null
              && isContent(file, folder, home)
              && (!Files.exists(file) || isContent(real(file), real(folder), real(home))))) {
        return true;
      }
    }
    return false;
  }

  /** A feed may lie beside hidden files, or in the home beside the token. It leads to neither. */
  private static boolean isContent(Path file, Path folder, Path home) {
    if (!file.startsWith(folder)) {
      return false;
    }
    for (Path name : folder.relativize(file)) {
      if (name.toString().startsWith(".")) {
        return false;
      }
    }
    return HOME_STATE.stream().noneMatch(name -> file.startsWith(home.resolve(name)));
  }

  private static Path real(Path path) throws IOException {
    return Files.exists(path) ? path.toRealPath() : path;
  }
}
