package io.wiredesk.inbox;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.wiredesk.base.Json;
import io.wiredesk.base.NotFoundException;
import io.wiredesk.base.Times;
import io.wiredesk.delivery.Deliveries;
import io.wiredesk.item.Payload;
import io.wiredesk.store.Database;
import io.wiredesk.store.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads stored items, for the commands, the API and the console. {@link Replays} sends them. */
public final class Items {
  /**
   * Which items to list. What is null narrows nothing.
   *
   * @param search text in the title
   */
  public record Query(
      @Nullable String source, @Nullable ItemStatus status, @Nullable String search) {}

  /**
   * Why an item did or did not fire.
   *
   * @param item its fields, unless {@code retention} has dropped them
   */
  public record Trace(
      @JsonUnwrapped ItemLine line,
      List<Deliveries.Trace> deliveries,
      @Nullable Map<String, Object> item) {}

  private static final String SELECT =
      """
      select i.*, s.name, l.topic, l.explanation
      from item i join source s on s.id = i.source_id left join lead l on l.id = i.id
      """;

  private final Database db;
  private final Deliveries deliveries;

  public Items(Database db, Deliveries deliveries) {
    this.db = db;
    this.deliveries = deliveries;
  }

  /** The newest first. {@code before} is the last id of the page before. */
  public List<ItemLine> list(Query query, @Nullable Long before, int size) {
    StringBuilder where = new StringBuilder("where i.id < ?");
    List<Object> values = new ArrayList<>(List.of(before == null ? Long.MAX_VALUE : before));
    if (query.source() != null) {
      where.append(" and i.source_id = ?");
      values.add(rowOf(query.source()));
    }
    if (query.status() != null) {
      // Of the two indexes, a source's is the narrower.
      where.append(query.source() == null ? " and i.status = ?" : " and i.status || '' = ?");
      values.add(query.status().toString());
    }
    if (query.search() != null && !query.search().isBlank()) {
      where.append(" and lower(i.title) like ? escape '!'");
      String text = query.search().strip().toLowerCase(Locale.ROOT);
      values.add("%" + text.replaceAll("[!%_]", "!$0") + "%");
    }
    values.add(size);
    return db.jdbc()
        .query(SELECT + where + " order by i.id desc limit ?", Items::line, values.toArray());
  }

  public ItemLine get(long id) {
    return db.jdbc().query(SELECT + "where i.id = ?", Items::line, id).stream()
        .findFirst()
        .orElseThrow(
            () -> new NotFoundException("there is no item " + id + ". See: wiredesk items list"));
  }

  public Trace trace(long id) {
    return new Trace(
        get(id), deliveries.trace(id), body(id).map(Payload::withSnippet).orElse(null));
  }

  Optional<Map<String, Object>> body(long id) {
    return db.sql()
        .sql("select body from item_body where item_id = ?")
        .param(id)
        .query((row, n) -> Json.MAPPER.readValue(row.getBytes(1), Json.MAP))
        .optional();
  }

  /** The source in use under an id or, if it was removed, the last that had it. */
  private long rowOf(String source) {
    return db.sql()
        .sql("select id from source where name = ? order by active desc, id desc limit 1")
        .param(source)
        .query(Long.class)
        .optional()
        .orElseThrow(
            () ->
                new NotFoundException(
                    "there is no source " + source + ". See: wiredesk sources list"));
  }

  private static ItemLine line(ResultSet row, int number) throws SQLException {
    return new ItemLine(
        row.getLong("id"),
        row.getString("name"),
        row.getString("title"),
        row.getString("link"),
        Sql.isoOrNull(row, "published"),
        Times.iso(row.getLong("seen_at")),
        Sql.isoOrNull(row, "updated_at"),
        ItemStatus.of(row.getString("status")),
        row.getString("reason"),
        row.getString("topic"),
        row.getString("explanation"));
  }
}
