package io.wiredesk.model;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The tokens of each UTC day, counted in the database so that every node draws on one budget. */
public final class Budget {
  /** Tokens set aside for a request under way. If the process dies, they stay spent. */
  record Reservation(String day, int tokens) {}

  private final JdbcClient db;
  private final Clock clock;

  public Budget(JdbcClient db, Clock clock) {
    this.db = db;
    this.clock = clock;
  }

  public long spentToday() {
    return db.sql("select coalesce(max(tokens), 0) from model_day where utc_day = ?")
        .param(today())
        .query(Long.class)
        .single();
  }

  /** True for the first caller of a day alone, so that a spent budget raises one alert. */
  public boolean firstToReport() {
    return db.sql("update model_day set reported = 1 where utc_day = ? and reported = 0")
            .param(today())
            .update()
        == 1;
  }

  /** A request may start while any of the budget is left, so the last one can overdraw it. */
  Reservation reserve(int tokens, int dailyTokens) {
    String day = today();
    db.sql("insert into model_day (utc_day) values (?) on conflict do nothing").param(day).update();
    int granted =
        db.sql("update model_day set tokens = tokens + ? where utc_day = ? and tokens < ?")
            .params(tokens, day, dailyTokens)
            .update();
    if (granted == 0) {
      throw new BudgetSpentException(dailyTokens);
    }
    return new Reservation(day, tokens);
  }

  void settle(Reservation reservation, int used) {
    db.sql("update model_day set tokens = tokens + ? where utc_day = ?")
        .params(used - reservation.tokens(), reservation.day())
        .update();
  }

  private String today() {
    return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).toString();
  }
}
