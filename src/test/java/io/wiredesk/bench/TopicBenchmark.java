package io.wiredesk.bench;

import io.wiredesk.base.Times;
import io.wiredesk.desk.triage.Leads;
import io.wiredesk.store.Database;
import io.wiredesk.testing.Installation;
import io.wiredesk.topic.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One topic decision as the product takes it: claimed from the database, through the shipped route,
 * and committed. A quarter of the leads are new, and the others copy or extend a stored story.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(value = 1, jvmArgs = "-Xmx256m")
@Warmup(iterations = 12)
@Measurement(iterations = 5)
public class TopicBenchmark {
  private static final int LEADS = 1000;
  private static final int VOCABULARY = 200_000;

  @Param({"10000", "100000"})
  public int stories;

  private final SplittableRandom random = new SplittableRandom(6);
  private Installation home;
  private long lastId;

  @Setup
  public void store() {
    home = new Installation();
    Database db = home.database();
    while (lastId < stories) {
      List<Object[]> opened = new ArrayList<>();
      List<Object[]> leads = new ArrayList<>();
      for (int i = 0; i < 1000; i++) {
        long id = ++lastId;
        long time = home.clock.millis() - (stories - id) * 60_000;
        String fingerprint = new Reading(title(id), summary(id)).fingerprint().encode();
        opened.add(new Object[] {-id, time});
        leads.add(new Object[] {id, time, time, title(id), summary(id), -id, fingerprint, id});
      }
      db.write(
          () -> {
            db.jdbc().batchUpdate("insert into story (id, created_at) values (?, ?)", opened);
            db.jdbc()
                .batchUpdate(
                    """
                    insert into lead (id, published, retrieved, title, summary, story_id, fingerprint, turn,
                      source, categories, duplicate_key, topic, explanation)
                    values (?, ?, ?, ?, ?, ?, ?, ?, 'archive', '', '', 'new', '')""",
                    leads);
            db.jdbc().update("update topic_turn set turn = ?", lastId);
          });
    }
  }

  @Setup(Level.Iteration)
  public void receive() {
    Leads leads = home.bean(Leads.class);
    home.bean(Database.class)
        .write(
            () -> {
              for (int i = 0; i < LEADS; i++) {
                long id = ++lastId;
                long story = i % 4 == 0 ? id : stories - random.nextInt(stories / 2);
                String summary = summary(story) + (i % 4 == 1 ? " It costs $" + i + "." : "");
                String date = Times.iso(home.clock.millis());
                Map<String, Object> item =
                    Map.of("title", title(story), "contentSnippet", summary, "isoDate", date);
                leads.record(Map.of("source", "source" + i % 50, "item", item), id);
              }
            });
  }

  @Benchmark
  @OperationsPerInvocation(LEADS)
  public void decide() throws InterruptedException {
    home.wiredesk().drain("leads");
  }

  @TearDown
  public void check() {
    Long missed =
        home.database()
            .jdbc()
            .queryForObject(
                "select count(*) from lead where id > ? and (topic is null or topic = 'new')",
                Long.class,
                stories);
    home.close();
    if (missed > (lastId - stories) * 0.26) {
      throw new IllegalStateException(missed + " leads were left undecided or taken for new");
    }
  }

  private static String title(long story) {
    return words(story * 2, 9);
  }

  private static String summary(long story) {
    return words(story * 2 + 1, 55) + ".";
  }

  /** Invented words, as unevenly used as a language's. */
  private static String words(long seed, int count) {
    SplittableRandom random = new SplittableRandom(seed);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < count; i++) {
      int rank = (int) Math.pow(VOCABULARY, random.nextDouble());
      char first = rank % 5 == 0 ? 'A' : 'a';
      for (int letters = rank * 7919 % 11_881_376, at = 0; at < 5; at++, letters /= 26) {
        text.append((char) ((at == 0 ? first : 'a') + letters % 26));
      }
      text.append(' ');
    }
    return text.toString().strip();
  }
}
