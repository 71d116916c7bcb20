package io.wiredesk.desk.draft;

import io.wiredesk.desk.brief.Brief;
import io.wiredesk.desk.brief.Briefs;
import io.wiredesk.desk.brief.Status;
import io.wiredesk.desk.evidence.Readings;
import io.wiredesk.store.Database;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What became of an item after its topic was decided.
 *
 * @param evidence the addresses of the pages that were quoted for it
 */
public record Outcome(
    List<String> evidence,
    @Nullable String brief,
    @Nullable Status briefStatus,
    @Nullable String draft,
    @Nullable String draftStatus) {

  public static Outcome of(long item, Database db, Drafts drafts) {
    Optional<Brief> brief = new Briefs(db.sql()).ofItem(item);
    Optional<Draft> draft = brief.flatMap(found -> drafts.find(found.id()));
    return new Outcome(
        new Readings(db).linksOf(item),
        brief.map(Brief::id).orElse(null),
        brief.map(Brief::status).orElse(null),
        draft.map(Draft::id).orElse(null),
        draft.map(Draft::status).orElse(null));
  }
}
