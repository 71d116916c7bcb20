package io.wiredesk.desk.triage;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.wiredesk.base.Home;
import io.wiredesk.topic.Index;
import io.wiredesk.topic.Match;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The desk's decisions over a stream of items, by the home's route and audience. Stores nothing.
 */
public final class Replay {
  /** One decision. {@code match} is the id of an earlier item. */
  public record Line(
      Object id,
      Decision decision,
      @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable Object match,
      double likeness,
      String explanation) {}

  private record Earlier(Object id, String title) {}

  private final RouteRules rules;
  private final Audience audience;
  private final Index index = new Index(Assessor.REMEMBERED);
  private final List<Earlier> earlier = new ArrayList<>();
  private long now;

  public Replay(Home home) {
    this.rules = new RouteRules(home);
    this.audience = Audience.from(home.settings());
  }

  /** Decides the next item, from the earlier ones alone. */
  public Line decide(
      Object id, String source, String title, String summary, @Nullable Instant published) {
    Long time = published == null ? null : published.toEpochMilli();
    now = time == null ? now : time;
    Lead lead = new Lead(earlier.size(), source, false, title, summary, "", time, now);
    Assessment assessment = Assessor.assess(lead, audience, index, Articles.NONE);
    Ruling ruling = rules.decide(assessment);
    Decision decision = ruling.decision;
    Match match = assessment.matchFor(decision);
    if (assessment.isRemembered(decision)) {
      index.put(
          assessment.entryIn(match != null && ruling.joins ? match.entry().story() : lead.id()));
    }
    earlier.add(new Earlier(id, title));
    Match closest = assessment.match();
    return new Line(
        id,
        decision,
        match == null ? null : earlier(match).id(),
        Math.round(assessment.likeness() * 1000) / 1000.0,
        assessment.explain(decision, closest == null ? "" : earlier(closest).title()));
  }

  private Earlier earlier(Match match) {
    return earlier.get((int) match.entry().id());
  }
}
