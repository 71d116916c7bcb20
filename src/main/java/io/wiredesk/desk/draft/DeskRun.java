package io.wiredesk.desk.draft;

import io.wiredesk.store.Database;
import io.wiredesk.work.RunPart;
import io.wiredesk.work.WorkQueue;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Has a run archive old briefs and retry failed briefs and drafts at once, and counts the new ones.
 */
public record DeskRun(Database db, WorkQueue stories, WorkQueue acceptances, Runnable archive)
    implements RunPart {
  private static final String BRIEFS = "select count(*) from brief";
  private static final String DRAFTS =
      "select count(*) from draft where status in ('saved', 'exported')";

  @Override
  public Supplier<Map<String, Object>> begin() {
    archive.run();
    stories.wakeWhere(
        "id in (select story_id from brief where status in ('ready', 'review', 'failed') and rewrite = 1)");
    acceptances.wakeWhere("due_at is not null and last_error is not null");
    long briefs = count(BRIEFS);
    long drafts = count(DRAFTS);
    return () -> {
      Map<String, Object> fields = new LinkedHashMap<>();
      fields.put("briefs", count(BRIEFS) - briefs);
      fields.put("drafts", count(DRAFTS) - drafts);
      return fields;
    };
  }

  private long count(String query) {
    return db.sql().sql(query).query(Long.class).single();
  }
}
