package io.wiredesk.desk.triage;

import io.wiredesk.topic.Entry;
import io.wiredesk.topic.Fingerprint;
import io.wiredesk.topic.Match;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was measured of a lead: the triage route chooses by {@code relevant}, {@code dated}, {@code
 * likeness}, {@code addsFacts} and {@code published}.
 *
 * @param published whether the match is an article of the inventory, and not an earlier lead
 * @param objection why the lead is not for the audience
 */
public record Assessment(
    Lead lead,
    Fingerprint fingerprint,
    @Nullable Match match,
    boolean published,
    @Nullable String objection) {

  /** Below this, naming the closest story would only confuse. */
  private static final double WORTH_NAMING = 0.05;

  public boolean relevant() {
    return objection == null;
  }

  public boolean dated() {
    return lead.published() != null;
  }

  public double likeness() {
    return match == null ? 0 : match.likeness();
  }

  public boolean addsFacts() {
    return match != null && !match.facts().isEmpty();
  }

  /** The match that a decision rests on, if any. */
  @Nullable Match matchFor(Decision decision) {
    return decision == Decision.NEW || !relevant() || likeness() < WORTH_NAMING ? null : match;
  }

  /** A lead that is not for the audience starts no story for others to join. */
  boolean isRemembered(Decision decision) {
    return relevant() || decision != Decision.SKIP;
  }

  Entry entryIn(long story) {
    return new Entry(lead.id(), story, lead.source().hashCode(), lead.time(), fingerprint);
  }

  /** The reason for a decision, in plain words. {@code title} is that of the match. */
  String explain(Decision decision, String title) {
    if (objection != null && decision == Decision.SKIP) {
      return "Skipped: " + objection + ".";
    }
    String undated = dated() ? "" : "It has no date, so it may be old news. ";
    if (match == null || (match.difference() == null && likeness() < WORTH_NAMING)) {
      return undated + "Nothing like it has been seen or published.";
    }
    String other = (published ? "the published article “" : "“") + title + "”";
    String both = "both have " + String.join(", ", match.shared());
    if (match.difference() != null) {
      return undated
          + "Not the story of "
          + other
          + ", though "
          + both
          + ": "
          + match.difference()
          + ".";
    }
    String strength = other + " (likeness " + Math.round(likeness() * 100) + "%; " + both + ").";
    return undated
        + switch (decision) {
          case NEW -> "A new story. The closest is " + strength;
          case UPDATE -> "Updates " + strength + " " + addition(match);
          case SKIP ->
              "Repeats "
                  + strength
                  + " "
                  + (addsFacts() ? addition(match) : "It adds no new fact.");
          case REVIEW -> "May be the story of " + strength + " " + addition(match);
        };
  }

  /** What the lead has that its match lacks: sentences with new facts, or else the new words. */
  List<String> additions() {
    return match == null ? List.of() : addsFacts() ? match.facts() : match.unseen();
  }

  private String addition(Match match) {
    if (addsFacts()) {
      return "It adds: “" + String.join("” “", match.facts()) + "”";
    }
    return match.unseen().isEmpty()
        ? "It adds nothing to that text."
        : "New in it: " + String.join(", ", match.unseen()) + ".";
  }
}
