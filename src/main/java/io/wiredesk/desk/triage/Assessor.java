package io.wiredesk.desk.triage;

import io.wiredesk.topic.Arrival;
import io.wiredesk.topic.Index;
import io.wiredesk.topic.Match;
import io.wiredesk.topic.Reading;
import org.jspecify.annotations.Nullable;

/** Holds a lead against the audience, recent leads and published articles. */
final class Assessor {
  /** How many of the latest leads are remembered. */
  static final int REMEMBERED = 100_000;

  private static final double LIKELY = 0.5;

  private Assessor() {}

  static Assessment assess(Lead lead, Audience audience, Index leads, @Nullable Index articles) {
    Reading reading = new Reading(lead.title(), lead.summary());
    int source = lead.source().hashCode();
    Match story = new Arrival(reading, source, lead.time(), leads).match();
    // A story under way already names its article, and joining it keeps to one brief.
    Match article =
        articles == null || likeness(story) >= LIKELY
            ? null
            : new Arrival(reading, source, null, articles).match();
    boolean published = article != null && (story == null || article.likeness() > story.likeness());
    Match match = published ? article : story;
    String objection =
        likeness(match) >= LIKELY
            ? null
            : audience.objection(lead.title() + "\n" + lead.categories() + "\n" + lead.summary());
    return new Assessment(lead, reading.fingerprint(), match, published, objection);
  }

  private static double likeness(@Nullable Match match) {
    return match == null ? 0 : match.likeness();
  }
}
