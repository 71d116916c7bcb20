package io.wiredesk.desk.triage;

/** What a branch of the triage route can do with a lead. */
enum Ruling {
  NEW("asNew", Decision.NEW, false),
  UPDATE("asUpdate", Decision.UPDATE, true),
  SKIP("asSkip", Decision.SKIP, true),
  REVIEW("asReview", Decision.REVIEW, false),
  REVIEW_OF_STORY("asReviewOfStory", Decision.REVIEW, true);

  /** The method of {@link Triage} that the branch calls. */
  final String method;

  final Decision decision;

  /** Whether the lead joins the story of its match, and starts none of its own. */
  final boolean joins;

  Ruling(String method, Decision decision, boolean joins) {
    this.method = method;
    this.decision = decision;
    this.joins = joins;
  }
}
