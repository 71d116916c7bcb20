package io.wiredesk.model;

/** Today's tokens are used up, so no request was made. */
public final class BudgetSpentException extends RuntimeException {
  BudgetSpentException(int dailyTokens) {
    super(
        "today's budget of "
            + dailyTokens
            + " tokens (wiredesk.model.daily-tokens) is spent; model work goes on after midnight UTC");
  }
}
