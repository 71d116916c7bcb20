package io.wiredesk.ops.backup;

import io.wiredesk.base.Home;
import io.wiredesk.base.InputException;
import io.wiredesk.base.UsageException;
import io.wiredesk.store.Database;
import io.wiredesk.work.Presence;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/**
 * Backs up, restores and moves a home's state. A backup holds its database as a SQLite file,
 * whichever kind it came from, so it can be restored into either.
 */
public final class Backups {
  /**
   * What was copied.
   *
   * @param rows of all tables
   * @param files of the home, beside the database
   * @param kept files that a restore left alone, because the home has another version of them
   */
  public record Copied(long items, long rows, int files, List<String> kept) {
    static Copied of(Map<String, Long> tables, int files, List<String> kept) {
      long rows = tables.values().stream().mapToLong(Long::longValue).sum();
      return new Copied(tables.getOrDefault("item", 0L), rows, files, kept);
    }
  }

  private static final String DATABASE = "wiredesk.db";
  private static final List<String> HOME_FILES =
      List.of("wiredesk.yaml", "routes", "drafts", "prompts", "templates", "samples");

  private final Home home;
  private final Database db;

  public Backups(Home home, Database db) {
    this.home = home;
    this.db = db;
  }

  /** Safe beside running nodes: the database is copied as of one moment, and the files after it. */
  public Copied backUp(Path archive, boolean replace) {
    if (Files.isDirectory(archive)) {
      throw new UsageException(archive + " is a folder. Name a file, such as backup.zip");
    }
    if (Files.exists(archive) && !replace) {
      throw new UsageException(archive + " exists. Name another file, or add --replace");
    }
    return inScratch(
        "cannot write " + archive,
        scratch -> {
          Files.createDirectories(archive.getParent());
          Map<String, Long> tables;
          try (Database copy = Database.open(scratch.resolve(DATABASE))) {
            tables = Tables.copy(db, copy);
          }
          Map<String, Path> files = homeFiles();
          Copied copied = Copied.of(tables, files.size(), List.of());
          files.put(DATABASE, scratch.resolve(DATABASE));
          Archive.pack(files, archive);
          return copied;
        });
  }

  /** Replaces the database's content in one transaction, and adds the files that the home lacks. */
  public Copied restore(Path archive, boolean replace) {
    if (!Files.isRegularFile(archive)) {
      throw new InputException("there is no file " + archive);
    }
    requireStopped();
    if (!replace && Tables.holdAnything(db)) {
      throw new UsageException(
          "the database is not empty. To give up what it holds for the backup, add --replace");
    }
    return inScratch(
        "cannot restore " + archive,
        scratch -> {
          List<String> names = Archive.unpack(archive, scratch);
          if (!names.remove(DATABASE) || !names.stream().allMatch(Backups::isHomeFile)) {
            throw new InputException(archive + " is not a backup of wiredesk");
          }
          try (Database saved = Database.open(scratch.resolve(DATABASE))) {
            List<String> kept = addFiles(scratch, names);
            return Copied.of(Tables.copy(saved, db), names.size() - kept.size(), kept);
          }
        });
  }

  /** Copies the database into an empty one, and leaves it as it was. */
  public Copied migrate(String url) {
    requireStopped();
    if (!Tables.holdAnything(db)) {
      throw new UsageException(
          "this home's database is empty, so there is nothing to move. Check WIREDESK_HOME, and set"
              + " WIREDESK_DB to the new database only afterwards");
    }
    try (Database target = Database.open(url)) {
      if (Tables.holdAnything(target)) {
        throw new UsageException("the database that --to names is not empty, and is left as it is");
      }
      return Copied.of(Tables.copy(db, target), 0, List.of());
    }
  }

  private void requireStopped() {
    if (Presence.isAnyoneIn(home)) {
      throw new UsageException("wiredesk is running in " + home.root() + ". Stop it first");
    }
  }

  private Map<String, Path> homeFiles() throws IOException {
    Map<String, Path> files = new TreeMap<>();
    for (Path top : HOME_FILES.stream().map(home.root()::resolve).filter(Files::exists).toList()) {
      try (Stream<Path> all = Files.walk(top, FileVisitOption.FOLLOW_LINKS)) {
        all.filter(Files::isRegularFile)
            .forEach(file -> files.put(Archive.nameOf(home.root(), file), file));
      }
    }
    files.keySet().removeIf(name -> name.contains("/.")); // such as a draft that is being written
    return files;
  }

  private static boolean isHomeFile(String name) {
    return HOME_FILES.contains(name.split("/", 2)[0]);
  }

  private List<String> addFiles(Path scratch, List<String> names) throws IOException {
    List<String> kept = new ArrayList<>();
    for (String name : names) {
      Path file = home.root().resolve(name);
      if (!Files.exists(file)) {
        Files.createDirectories(file.getParent());
        Files.move(scratch.resolve(name), file);
      } else if (Files.mismatch(scratch.resolve(name), file) >= 0) {
        kept.add(name);
      }
    }
    return kept;
  }

  private interface Copying {
    Copied in(Path scratch) throws IOException;
  }

  private Copied inScratch(String failure, Copying copying) {
    try {
      Path scratch = Files.createTempDirectory(home.data(), "copy");
      try {
        return copying.in(scratch);
      } finally {
        FileSystemUtils.deleteRecursively(scratch);
      }
    } catch (IOException e) {
      throw new InputException(failure + ": " + e, e);
    }
  }
}
