package io.wiredesk.web.console;

import io.wiredesk.camel.reload.LiveRoutes;
import io.wiredesk.desk.brief.Briefs;
import io.wiredesk.desk.triage.Decisions;

/** What waits for someone, for the menu. Every page asks, so no count goes past a hundred. */
public final class Attention {
  private static final int MOST = 100;

  private final Briefs briefs;
  private final Decisions decisions;
  private final LiveRoutes files;

  public Attention(Briefs briefs, Decisions decisions, LiveRoutes files) {
    this.briefs = briefs;
    this.decisions = decisions;
    this.files = files;
  }

  public long briefs() {
    return briefs.countOpen(MOST);
  }

  public long topics() {
    return decisions.countInDoubt(MOST);
  }

  public long refusedFiles() {
    return files.errors().size();
  }
}
