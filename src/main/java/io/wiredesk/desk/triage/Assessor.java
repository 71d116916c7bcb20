package io.wiredesk.desk.triage;

import io.wiredesk.desk.evidence.Related;
import io.wiredesk.topic.Arrival;
import io.wiredesk.topic.Index;
import io.wiredesk.topic.Match;
import io.wiredesk.topic.Reading;
import org.jspecify.annotations.Nullable;

/** Holds a lead against the audience, recent leads and published articles. */
final class Assessor {
  /** How many of the latest leads are remembered. */
  static final int REMEMBERED = 100_000;

  static final double LIKELY = 0.5;

  private Assessor() {}

  static Assessment assess(Lead lead, Audience audience, Index leads, Articles articles) {
    Reading reading = new Reading(lead.title(), lead.summary());
    int source = lead.source().hashCode();
    Match story = new Arrival(reading, source, lead.time(), leads).match();
    Match article = articles.match(reading, source);
    Related related =
        article == null
                || (article.difference() == null && article.likeness() < Assessment.WORTH_NAMING)
            ? null
            : articles.of(article);
    // A story under way already names its article, and joining it keeps to one brief.
    boolean published =
        related != null
            && likeness(story) < LIKELY
            && (likeness(story) < Assessment.WORTH_NAMING || likeness(article) > likeness(story));
    Match match = published ? article : story;
    String objection =
        likeness(match) >= LIKELY
            ? null
            : audience.objection(lead.title() + "\n" + lead.categories() + "\n" + lead.summary());
    return new Assessment(
        lead,
        reading.fingerprint(),
        match,
        published ? related : null,
        related,
        objection,
        articles.unread());
  }

  private static double likeness(@Nullable Match match) {
    return match == null ? 0 : match.likeness();
  }
}
