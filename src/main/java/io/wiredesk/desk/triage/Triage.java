package io.wiredesk.desk.triage;

import io.wiredesk.store.Database;
import io.wiredesk.work.Job;
import java.time.Clock;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.apache.camel.Exchange;
import org.apache.camel.support.SynchronizationAdapter;
import org.jspecify.annotations.Nullable;

/**
 * What the triage route calls: {@link #gather} some leads, {@link #assess} each and give it one of
 * the {@code as} methods, then {@link #commit} them together.
 */
public final class Triage {
  private final Database db;
  private final Clock clock;
  private final Stories stories;
  private final Inventory inventory;
  private final Audience audience;
  private final LeadIndex leads;
  private final Map<Decision, Long> decided = new ConcurrentHashMap<>();

  /** Each decision rests on all before it, so a process has one round at a time. */
  private final Semaphore floor = new Semaphore(1);

  private volatile @Nullable Round round;

  public Triage(Database db, Clock clock, Stories stories, Inventory inventory, Audience audience) {
    this.db = db;
    this.clock = clock;
    this.stories = stories;
    this.inventory = inventory;
    this.audience = audience;
    this.leads = new LeadIndex(db.jdbc());
  }

  /** Begins a round with the job's lead and others that wait, up to {@code most} in all. */
  public List<Lead> gather(Exchange exchange, int most) throws InterruptedException {
    Job job =
        Objects.requireNonNull(exchange.getVariable("job", Job.class), "no job from work:leads");
    floor.acquire();
    try {
      // The turn is read first, so that the leads and the index are at least as new as it is.
      long turn = stories.turn();
      List<Lead> waiting = waiting(job, most);
      Round begun = new Round(db, stories, leads.current(), turn, waiting.size());
      exchange
          .getExchangeExtension()
          .addOnCompletion(
              new SynchronizationAdapter() {
                @Override
                public void onDone(Exchange done) {
                  end(begun);
                }
              });
      round = begun;
      return waiting;
    } catch (RuntimeException | Error e) {
      floor.release();
      throw e;
    }
  }

  public Assessment assess(Lead lead) {
    return Assessor.assess(lead, audience, round().index(), inventory.articles());
  }

  /** Starts a story. */
  public void asNew(Assessment lead) {
    round().add(lead, Ruling.NEW);
  }

  /** Adds the lead to the story or published article that it matched, whose brief falls due. */
  public void asUpdate(Assessment lead) {
    round().add(lead, Ruling.UPDATE);
  }

  /** Attaches the lead to the story that it matched, if any. Only a primary source's is read. */
  public void asSkip(Assessment lead) {
    round().add(lead, Ruling.SKIP);
  }

  /** Starts a story whose brief asks an editor whether it is one. */
  public void asReview(Assessment lead) {
    round().add(lead, Ruling.REVIEW);
  }

  /** Adds the lead to the story that it matched, for an editor to look at. */
  public void asReviewOfStory(Assessment lead) {
    round().add(lead, Ruling.REVIEW_OF_STORY);
  }

  /**
   * Stores the round's decisions.
   *
   * @return false, with nothing stored, if an editor or another node changed a story since the
   *     round began. That is why copies that arrive at once make one story
   */
  public boolean commit() {
    Round ending = round();
    try {
      if (!ending.commit()) {
        return false;
      }
      ending.decisions().forEach(decision -> decided.merge(decision, 1L, Long::sum));
      if (!ending.decisions().isEmpty()) {
        leads.has(ending.turn());
      }
      return true;
    } finally {
      end(ending);
    }
  }

  /** How many of each decision this process has taken. */
  public Map<Decision, Long> decided() {
    Map<Decision, Long> counts = new EnumMap<>(Decision.class);
    for (Decision decision : Decision.values()) {
      counts.put(decision, decided.getOrDefault(decision, 0L));
    }
    return counts;
  }

  private List<Lead> waiting(Job job, int most) {
    String undecided = "select * from lead where topic is null and ";
    List<Lead> waiting =
        new ArrayList<>(
            db.jdbc().query(undecided + "id = ?", (row, n) -> Lead.from(row), job.id()));
    // A lead that has failed is tried alone, so that it fails no other again.
    if (job.attempts() == 0 && most > 1) {
      waiting.addAll(
          db.jdbc()
              .query(
                  undecided
                      + "due_at <= ? and lease is null and attempts = 0 order by due_at, id limit ?",
                  (row, n) -> Lead.from(row),
                  clock.millis(),
                  most - 1));
    }
    return waiting;
  }

  private Round round() {
    return Objects.requireNonNull(round, "the route must call triage.gather first");
  }

  private void end(Round ending) {
    if (ending.equals(round)) {
      round = null;
      ending.withdraw();
      floor.release();
    }
  }
}
