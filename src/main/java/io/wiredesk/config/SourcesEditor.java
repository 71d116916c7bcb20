package io.wiredesk.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import io.wiredesk.base.Home;
import io.wiredesk.base.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes new sources into the home. Nothing is saved that would not load, a save is atomic, and
 * text from outside stays a value: never YAML, and never a placeholder.
 */
public final class SourcesEditor {
  /** A source and its file. The file is null if the feed was a source already. */
  public record Added(String id, String url, @Nullable String file) {}

  /**
   * What came of an import.
   *
   * @param file null if nothing was new
   * @param known how many feeds were sources already, or were listed twice
   * @param refused the addresses that are not {@code http(s)}
   */
  public record Imported(@Nullable String file, int added, int known, List<String> refused) {}

  private interface Edit<T> {
    T apply(Catalog catalog) throws IOException;
  }

  private final Home home;
  private final Consumer<Destination> destinationCheck;

  public SourcesEditor(Home home) {
    this(home, destination -> {});
  }

  /** An editor that also saves no destination that this check refuses. */
  public SourcesEditor(Home home, Consumer<Destination> destinationCheck) {
    this.home = home;
    this.destinationCheck = destinationCheck;
  }

  /**
   * Adds one feed to {@code routes/sources.yaml}, or to a file of its own where the layout of that
   * one leaves no safe place.
   *
   * @param options an operator's, such as {@code id} and {@code to}
   */
  public Added add(Subscription feed, Map<String, ?> options) {
    String url = asValue(feed.url());
    Map<String, Object> entry = entry(url, feed);
    entry.putAll(options);
    return locked(
        catalog -> {
          List<SourceSpec> before = catalog.current().sources();
          Optional<SourceSpec> known =
              before.stream().filter(source -> source.url().value().equals(url)).findFirst();
          if (known.isPresent()
              && (!entry.containsKey("id") || known.get().id().equals(entry.get("id")))) {
            return new Added(known.get().id(), known.get().url().shown(), null);
          }
          if (!options.containsKey("id")) {
            nameApart(entry, url, ids(before));
          }
          Path file = home.routes().resolve("sources.yaml");
          Path own = unusedFile("sources-added");
          String alone = SourcesText.append(SourcesSchema.MODELINE, List.of(entry));
          Configuration after;
          try {
            after = catalog.with(own, alone);
          } catch (FileFault.Refusal e) {
            throw new UsageException(e.fault().message(), e);
          }
          String joined =
              Files.exists(file) ? SourcesText.append(Catalog.textOf(file), List.of(entry)) : alone;
          boolean fits = addsOneSource(catalog, file, joined);
          save(fits ? file : own, fits ? joined : alone);
          Set<String> old = ids(before);
          SourceSpec added =
              after.sources().stream()
                  .filter(source -> !old.contains(source.id()))
                  .findFirst()
                  .orElseThrow();
          return new Added(added.id(), added.url().shown(), Catalog.nameOf(fits ? file : own));
        });
  }

  private static boolean addsOneSource(Catalog catalog, Path file, String text) {
    try {
      List<SourceSpec> before = catalog.current().sources();
      List<SourceSpec> after = catalog.with(file, text).sources();
      return after.size() == before.size() + 1 && new HashSet<>(after).containsAll(before);
    } catch (FileFault.Refusal e) {
      return false;
    }
  }

  /** Writes the feeds that are not sources yet to a new file, with {@code backfill: none}. */
  public Imported importAll(List<Subscription> feeds) {
    return locked(
        catalog -> {
          Set<String> ids = ids(catalog.current().sources());
          Set<String> urls = new HashSet<>();
          catalog.current().sources().forEach(source -> urls.add(source.url().value()));
          List<Map<String, Object>> entries = new ArrayList<>();
          List<String> refused = new ArrayList<>();
          for (Subscription feed : feeds) {
            String url = asValue(feed.url());
            if (!Addresses.isWeb(url)) {
              refused.add(Addresses.quote(Placeholders.NONE.expand(feed.url())));
            } else if (urls.add(url)) {
              entries.add(nameApart(entry(url, feed), url, ids));
            }
          }
          int known = feeds.size() - entries.size() - refused.size();
          if (entries.isEmpty()) {
            return new Imported(null, 0, known, refused);
          }
          Path file = unusedFile("sources-imported");
          String text =
              SourcesText.append(
                  SourcesSchema.MODELINE
                      + "defaults:\n  backfill: none # only posts that appear after the first poll are sent\n",
                  entries);
          catalog.with(file, text);
          save(file, text);
          return new Imported(Catalog.nameOf(file), entries.size(), known, refused);
        });
  }

  /**
   * An address from outside, without a reader's {@code feed:} scheme or what could be a
   * placeholder.
   */
  private static String asValue(String url) {
    return url.replaceFirst("(?i)^feed:(?=https?:)", "")
        .replaceFirst("(?i)^(?:feed|itpc|pcast)://", "http://")
        .replace("{", "%7B")
        .replace("}", "%7D")
        .replace(" ", "%20");
  }

  private static Map<String, Object> entry(String url, Subscription feed) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("url", url);
    String title = Opml.label(feed.title());
    if (title != null && !title.equals(feed.url())) {
      entry.put("title", title);
    }
    if (!feed.folder().isEmpty()) {
      entry.put("folder", feed.folder().size() == 1 ? feed.folder().get(0) : feed.folder());
    }
    return entry;
  }

  /** Gives the entry an id of its own if the derived one is taken. */
  private static Map<String, Object> nameApart(
      Map<String, Object> entry, String url, Set<String> ids) {
    String derived = Addresses.idFor(Placeholders.NONE.expand(url).shown());
    String id = derived;
    for (int n = 2; !ids.add(id); n++) {
      id = derived + "-" + n;
      entry.put("id", id);
    }
    return entry;
  }

  private static Set<String> ids(List<SourceSpec> sources) {
    return new HashSet<>(sources.stream().map(SourceSpec::id).toList());
  }

  private Path unusedFile(String stem) {
    Path file = home.routes().resolve(stem + ".yaml");
    for (int n = 2; Files.exists(file); n++) {
      file = home.routes().resolve(stem + "-" + n + ".yaml");
    }
    return file;
  }

  private void save(Path file, String text) throws IOException {
    if (text.getBytes(UTF_8).length > YamlTree.LARGEST_FILE) {
      throw new UsageException(Catalog.nameOf(file) + " would be larger than 32 MB");
    }
    boolean exists = Files.exists(file);
    if (!exists) {
      SourcesSchema.writeTo(home);
    }
    Path target = exists ? file.toRealPath() : file;
    Path draft = target.resolveSibling("." + target.getFileName() + ".new");
    if (exists) {
      // The copy carries the permissions, which may guard a secret.
      Files.copy(
          target, draft, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
    }
    Files.writeString(draft, text, CREATE, TRUNCATE_EXISTING, WRITE, SYNC);
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
  }

  /** One edit at a time, among threads and among processes, each on the files as last saved. */
  private <T> T locked(Edit<T> edit) {
    synchronized (SourcesEditor.class) {
      try (FileChannel channel =
          FileChannel.open(home.data().resolve("sources.lock"), CREATE, WRITE)) {
        channel.lock(); // until the channel closes
        Catalog saved = new Catalog(home);
        saved.checkDestinationsWith(destinationCheck);
        return edit.apply(saved);
      } catch (IOException e) {
        throw new UncheckedIOException("cannot write to " + home.routes() + ": " + e, e);
      }
    }
  }
}
