package io.wiredesk.desk.triage;

import io.wiredesk.desk.evidence.Related;
import io.wiredesk.store.Database;
import io.wiredesk.topic.Match;
import io.wiredesk.work.Job;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.camel.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Measures a lead for the triage route, and records what the route decides.
 *
 * <p>A decision counts only if no other was recorded since its lead was measured, by any process,
 * so copies that arrive at once make one story. Each {@code as} method returns whether it counted.
 */
public final class Triage {
  private record Pending(Lead lead, long turn) {}

  private static final class Overtaken extends RuntimeException {
    Overtaken() {
      super(null, null, false, false);
    }
  }

  private final Database db;
  private final Stories stories;
  private final Inventory inventory;
  private final Audience audience;
  private final LeadIndex leads;
  private final Map<Decision, Long> decided = new ConcurrentHashMap<>();

  public Triage(Database db, Stories stories, Inventory inventory, Audience audience) {
    this.db = db;
    this.stories = stories;
    this.inventory = inventory;
    this.audience = audience;
    this.leads = new LeadIndex(db.jdbc());
  }

  public synchronized Assessment assess(@Variable("job") Job job) {
    // The turn is read first, so that the lead and the index are at least as new as it is.
    Pending pending =
        db.sql()
            .sql("select l.*, t.turn as latest from lead l, topic_turn t where l.id = ?")
            .param(job.id())
            .query((row, n) -> new Pending(Lead.from(row), row.getLong("latest")))
            .single();
    return Assessor.assess(
        pending.lead(), audience, leads.current(), inventory.articles(), pending.turn());
  }

  /** Starts a story. */
  public boolean asNew(Assessment lead, @Variable("job") Job job) {
    return record(Outcome.NEW, lead, job);
  }

  /** Adds the lead to the story or published article that it matched, whose brief falls due. */
  public boolean asUpdate(Assessment lead, @Variable("job") Job job) {
    return record(Outcome.UPDATE, lead, job);
  }

  /** Attaches the lead to the story that it matched, if any, and starts no work. */
  public boolean asSkip(Assessment lead, @Variable("job") Job job) {
    return record(Outcome.SKIP, lead, job);
  }

  /** Starts a story whose brief asks an editor whether it is one. */
  public boolean asReview(Assessment lead, @Variable("job") Job job) {
    return record(Outcome.REVIEW, lead, job);
  }

  /** Adds the lead to the story that it matched, for an editor to look at. */
  public boolean asReviewOfStory(Assessment lead, @Variable("job") Job job) {
    return record(Outcome.REVIEW_OF_STORY, lead, job);
  }

  /** How many of each decision this process has taken. */
  public Map<Decision, Long> decided() {
    Map<Decision, Long> counts = new EnumMap<>(Decision.class);
    for (Decision decision : Decision.values()) {
      counts.put(decision, decided.getOrDefault(decision, 0L));
    }
    return counts;
  }

  private boolean record(Outcome outcome, Assessment assessment, Job job) {
    Match named = assessment.named();
    Related article = assessment.article();
    Long earlier = named == null || article != null ? null : (Long) named.entry().id();
    String title = article != null ? article.title() : earlier == null ? "" : titleOf(earlier);
    String explanation = assessment.explain(outcome.decision, title);
    String fingerprint = assessment.fingerprint().encode();
    Related related = assessment.related();
    try {
      job.finish(
          null,
          () -> {
            long turn = stories.nextTurn();
            if (turn != assessment.turn() + 1) {
              throw new Overtaken();
            }
            db.jdbc()
                .update(
                    """
                    update lead set topic = ?, explanation = ?, story_id = ?, likeness = ?, match_id = ?,
                      article_url = ?, article_title = ?, fingerprint = ?, turn = ? where id = ?""",
                    outcome.decision.label(),
                    explanation,
                    place(outcome, assessment),
                    named == null ? null : Math.round(100 * named.likeness()),
                    earlier,
                    related == null ? null : related.url(),
                    related == null ? null : related.title(),
                    fingerprint,
                    turn,
                    assessment.lead().id());
          });
    } catch (Overtaken e) {
      return false;
    }
    decided.merge(outcome.decision, 1L, Long::sum);
    return true;
  }

  private @Nullable Long place(Outcome outcome, Assessment assessment) {
    if (!assessment.isRemembered(outcome.decision)) {
      return null;
    }
    Match match = outcome.joins ? assessment.matchFor(outcome.decision) : null;
    boolean due = outcome.decision != Decision.SKIP;
    if (match == null || assessment.published()) {
      return stories.open(match == null ? null : assessment.article(), due);
    }
    if (due) {
      stories.wake(match.entry().story());
    }
    return match.entry().story();
  }

  private String titleOf(long lead) {
    return db
        .jdbc()
        .query("select title from lead where id = ?", (row, n) -> row.getString(1), lead)
        .stream()
        .findFirst()
        .orElse("");
  }
}
