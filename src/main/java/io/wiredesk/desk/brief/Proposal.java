package io.wiredesk.desk.brief;

import java.util.Objects;

/**
 * A version that is written and not yet stored.
 *
 * @param author {@code quotes}, or the model's name
 * @param awaitsModel whether the model should have another try later
 */
public record Proposal(
    Assignment assignment, Content content, String author, Status status, boolean awaitsModel) {
  static Proposal of(Assignment assignment, Content content, String author) {
    return new Proposal(assignment, content, author, content.status(), false);
  }

  /** The quotes stand, for an editor to judge, since the model's answers could not be used. */
  public Proposal sentToReview(Exception invalid) {
    return of(
        assignment, content.withGap("Built from quotes, as " + invalid.getMessage() + "."), author);
  }

  /** The quotes stand until the model can be reached. */
  public Proposal failed(Exception failure) {
    Content explained = content.withGap("Built from quotes, as " + failure.getMessage() + ".");
    return new Proposal(assignment, explained, author, Status.FAILED, true);
  }

  /** The quotes stand until there is budget again. */
  public Proposal paused() {
    return new Proposal(assignment, content, author, status, true);
  }

  /** Whether the model has already written this brief from the same quotes. */
  public boolean isKnownToModel() {
    Brief revised = assignment.revised();
    return revised != null
        && revised.content().interpretation() != null
        && assignment.bringsNoQuote();
  }

  /** The brief stays as it is, and only counts its sources again. */
  public Proposal unchanged() {
    Brief revised = Objects.requireNonNull(assignment.revised());
    return new Proposal(assignment, revised.content(), author, revised.status(), false);
  }

  public String briefId() {
    return assignment.briefId();
  }
}
