package io.wiredesk.desk.brief;

import io.wiredesk.delivery.Alert;
import io.wiredesk.delivery.Alerts;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** Tells of trouble with the model once, however many briefs it hits. */
public final class DeskAlerts {
  private static final Duration QUIET = Duration.ofHours(6);

  private final Alerts alerts;
  private final Clock clock;

  public DeskAlerts(Alerts alerts, Clock clock) {
    this.alerts = alerts;
    this.clock = clock;
  }

  public void briefFailed(Proposal brief, Exception cause) {
    String message =
        "Brief %s failed: %s. It holds quotes until a retry works. See all with: briefs list --status failed"
            .formatted(brief.briefId(), cause.getMessage());
    alerts.raiseOnceIn(QUIET, new Alert("brief-failed", "model", message, null));
  }

  public void budgetSpent(Exception cause) {
    String day = LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).toString();
    alerts.raiseOnceIn(
        Duration.ofDays(1),
        new Alert("budget-spent", day, "The model is paused: " + cause.getMessage(), null));
  }
}
