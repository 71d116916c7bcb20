package io.wiredesk.model;

import io.wiredesk.store.Database;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** The tokens of each UTC day, counted in the database so that every node draws on one budget. */
public final class TokenBudget {
  /** Tokens set aside for a request under way. If the process dies, they stay spent. */
  record Reservation(String day, int tokens) {}

  private final Database db;
  private final Clock clock;

  public TokenBudget(Database db, Clock clock) {
    this.db = db;
    this.clock = clock;
  }

  /** A request may start while any of the budget is left, so the last one can overdraw it. */
  Reservation reserve(int tokens, int dailyTokens) {
    String day = today();
    int granted =
        db.call(
            () -> {
              db.jdbc()
                  .update("insert into model_day (utc_day) values (?) on conflict do nothing", day);
              return db.jdbc()
                  .update(
                      "update model_day set tokens = tokens + ? where utc_day = ? and tokens < ?",
                      tokens,
                      day,
                      dailyTokens);
            });
    if (granted == 0) {
      throw new BudgetSpentException(dailyTokens);
    }
    return new Reservation(day, tokens);
  }

  void settle(Reservation reservation, int used) {
    db.write(
        () ->
            db.jdbc()
                .update(
                    "update model_day set tokens = tokens + ? where utc_day = ?",
                    used - reservation.tokens(),
                    reservation.day()));
  }

  private String today() {
    return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).toString();
  }
}
