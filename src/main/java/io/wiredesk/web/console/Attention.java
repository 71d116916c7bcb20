package io.wiredesk.web.console;

import io.wiredesk.camel.reload.LiveRoutes;
import io.wiredesk.delivery.Deliveries;
import io.wiredesk.desk.brief.Briefs;
import io.wiredesk.desk.triage.Decisions;
import io.wiredesk.source.Sources;

/** What waits for someone, for the menu. Every page asks, so no count goes past a hundred. */
public final class Attention {
  private static final int MOST = 100;

  private final Briefs briefs;
  private final Decisions decisions;
  private final Sources sources;
  private final Deliveries deliveries;
  private final LiveRoutes files;

  public Attention(
      Briefs briefs,
      Decisions decisions,
      Sources sources,
      Deliveries deliveries,
      LiveRoutes files) {
    this.briefs = briefs;
    this.decisions = decisions;
    this.sources = sources;
    this.deliveries = deliveries;
    this.files = files;
  }

  public long briefs() {
    return briefs.countOpen(MOST);
  }

  public long topics() {
    return decisions.countInDoubt(MOST);
  }

  public long failingSources() {
    return sources.countFailing(MOST);
  }

  public long deadDeliveries() {
    return deliveries.countDead(MOST);
  }

  public long refusedFiles() {
    return files.errors().size();
  }
}
