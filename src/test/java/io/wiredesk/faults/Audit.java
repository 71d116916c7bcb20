package io.wiredesk.faults;

import io.wiredesk.testing.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Compares what wiredesk stored, sent and wrote with what was published and accepted.
 *
 * @param repeats deliveries that arrived again, as a crash allows
 * @param faults empty if every guarantee held
 */
record Audit(int items, int repeats, int drafts, List<String> faults) {
  static Audit of(Installation home, World world, Set<String> accepted) throws IOException {
    List<String> stored = column(home, "select title from item");
    List<String> drafted = column(home, "select brief_id from draft where status = 'saved'");
    List<String> ids = new ArrayList<>();
    world.received.values().forEach(each -> ids.addAll(Set.copyOf(each)));
    int arrivals = world.received.values().stream().mapToInt(Collection::size).sum();
    Audit audit =
        new Audit(
            world.published.size(),
            arrivals - world.received.size(),
            drafted.size(),
            new ArrayList<>());

    audit.allIn("items were never stored", world.published, stored);
    audit.distinct("items were stored twice", stored);
    audit.allIn("items were never delivered", world.published, world.received.keySet());
    audit.none(
        "items came under several ids",
        world.received.keySet(),
        title -> Set.copyOf(world.received.get(title)).size() > 1);
    audit.distinct("ids stood for several items", ids);
    audit.allIn(
        "items got no topic decision",
        world.publishedForDesk,
        column(home, "select title from lead where topic is not null"));
    audit.allIn("confirmed acceptances have no draft", accepted, drafted);
    audit.allIn(
        "accepted briefs have no draft",
        column(home, "select id from brief where status = 'accepted'"),
        drafted);
    audit.distinct("briefs have several drafts", drafted);
    audit.checkFiles(home);
    return audit;
  }

  private void checkFiles(Installation home) throws IOException {
    Path folder = Files.createDirectories(home.home().drafts());
    List<String> files = new ArrayList<>();
    try (Stream<Path> all = Files.list(folder)) {
      for (Path file : all.filter(each -> each.toString().endsWith(".md")).toList()) {
        files.add(file.getFileName() + "\n" + Files.readString(file));
      }
    }
    List<String> recorded = new ArrayList<>();
    for (Map<String, Object> draft : home.database().jdbc().queryForList("select * from draft")) {
      recorded.add(draft.get("file_name") + "\n" + draft.get("markdown"));
    }
    allIn("drafts have no whole file", recorded, files);
    allIn("files are no draft's", files, recorded);
  }

  private static List<String> column(Installation home, String query) {
    return home.database().jdbc().queryForList(query, String.class);
  }

  private void allIn(String fault, Collection<String> wanted, Collection<String> found) {
    none(fault, wanted, Predicate.not(Set.copyOf(found)::contains));
  }

  private void distinct(String fault, Collection<String> values) {
    Set<String> seen = new HashSet<>();
    none(fault, values, value -> !seen.add(value));
  }

  private void none(String fault, Collection<String> values, Predicate<String> isWrong) {
    List<String> wrong = values.stream().filter(isWrong).toList();
    if (!wrong.isEmpty()) {
      faults.add(wrong.size() + " " + fault + ", such as " + wrong.get(0));
    }
  }
}
