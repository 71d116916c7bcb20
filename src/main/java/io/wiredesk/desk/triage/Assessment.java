package io.wiredesk.desk.triage;

import io.wiredesk.desk.evidence.Related;
import io.wiredesk.topic.Entry;
import io.wiredesk.topic.Fingerprint;
import io.wiredesk.topic.Match;
import org.jspecify.annotations.Nullable;

/**
 * What was measured of a lead: the triage route chooses by {@code relevant}, {@code dated}, {@code
 * likeness}, {@code addsFacts}, {@code newAngle}, {@code published} and {@code inventoryRead}.
 *
 * @param article what the match is, if it is an article of the inventory and no earlier lead
 * @param related the closest published article, even if the match is another
 * @param objection why the lead is not for the audience
 * @param unread a place of the inventory that has never been read
 */
public record Assessment(
    Lead lead,
    Fingerprint fingerprint,
    @Nullable Match match,
    @Nullable Related article,
    @Nullable Related related,
    @Nullable String objection,
    @Nullable String unread) {

  /** Below this, naming the closest story would only confuse. */
  static final double WORTH_NAMING = 0.05;

  public boolean relevant() {
    return objection == null;
  }

  public boolean dated() {
    return lead.published() != null;
  }

  public boolean published() {
    return article != null;
  }

  public boolean inventoryRead() {
    return unread == null;
  }

  /** The match, if the explanation names it. */
  @Nullable Match named() {
    return match == null || !relevant() || (match.difference() == null && likeness() < WORTH_NAMING)
        ? null
        : match;
  }

  public double likeness() {
    return match == null ? 0 : match.likeness();
  }

  public boolean addsFacts() {
    return match != null && !match.facts().isEmpty();
  }

  public boolean newAngle() {
    return match != null && match.newAngle();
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
    String doubts =
        (dated() ? "" : "It has no date, so it may be old news. ")
            + (unread == null || decision != Decision.REVIEW
                ? ""
                : "The inventory at " + unread + " could not be read, so it may be published. ");
    if (match == null || named() == null) {
      return doubts + "Nothing like it has been seen" + (inventoryRead() ? " or published." : ".");
    }
    String other = (published() ? "the published article “" : "“") + title + "”";
    String both = "both have " + String.join(", ", match.shared());
    if (match.difference() != null) {
      return doubts
          + "Not the story of "
          + other
          + ", though "
          + both
          + ": "
          + match.difference()
          + ".";
    }
    String strength = other + " (likeness " + Math.round(likeness() * 100) + "%; " + both + ").";
    return doubts
        + switch (decision) {
          case NEW -> "A new story. The closest is " + strength;
          case UPDATE -> "Updates " + strength + " " + addition(match);
          case SKIP ->
              "Repeats "
                  + strength
                  + " "
                  + (addsFacts() ? addition(match) : "It adds no new fact.");
          case REVIEW ->
              (likeness() < Assessor.LIKELY ? "May be the story of " : "Looks like the story of ")
                  + strength
                  + " "
                  + addition(match);
        };
  }

  private String addition(Match match) {
    if (addsFacts()) {
      return "It adds: “" + String.join("” “", match.facts()) + "”";
    }
    return match.unseen().isEmpty()
        ? "It adds nothing to that text."
        : (match.newAngle() ? "Its title takes another angle. " : "")
            + "New in it: "
            + String.join(", ", match.unseen())
            + ".";
  }
}
