package io.wiredesk.desk.evidence;

import io.wiredesk.base.Json;
import io.wiredesk.store.Database;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stored evidence. A lead's pages are read once, unless it is edited or they were down. */
public final class Readings {
  private static final int FURTHER_TRIES = 2;
  private static final String OF_STORY =
      "lead_id in (select id from lead where story_id = cast(? as bigint))";

  private record Found(Page page, @Nullable Page announcement) {}

  private record Row(long editedAt, int triesLeft, String content) {}

  private final Database db;

  public Readings(Database db) {
    this.db = db;
  }

  /** The leads whose pages should be read now. */
  public List<Lead> due(Story story) {
    Map<String, Row> rows = rowsOf(story);
    return story.leads().stream()
        .filter(
            lead -> {
              Row row = rows.get(lead.id());
              return row == null || row.triesLeft > 0 || row.editedAt != lead.editedAt();
            })
        .toList();
  }

  /** The leads that their publishers changed after they were read. */
  public List<Lead> edited(Story story) {
    Map<String, Row> rows = rowsOf(story);
    return story.leads().stream()
        .filter(lead -> rows.get(lead.id()) != null)
        .filter(lead -> Objects.requireNonNull(rows.get(lead.id())).editedAt != lead.editedAt())
        .toList();
  }

  /** Replaces what was known of the lead, except that an outage never takes quotes away. */
  public void keep(Reading reading) {
    db.write(
        () ->
            db.sql()
                .sql(
                    """
                    insert into reading (lead_id, edited_at, unread, tries_left, content)
                    values (:lead, :edited, :unread, :tries, :content)
                    on conflict (lead_id) do update set
                      tries_left = case when :tries > 0 and reading.tries_left > 0
                        then reading.tries_left - 1 else :tries end,
                      content = case when :down = 1 then reading.content else :content end,
                      edited_at = :edited, unread = :unread""")
                .param("lead", Long.parseLong(reading.lead().id()))
                .param("edited", reading.lead().editedAt())
                .param(
                    "unread", reading.pages().stream().anyMatch(page -> page.gap() != null) ? 1 : 0)
                .param("tries", reading.pages().stream().anyMatch(Page::down) ? FURTHER_TRIES : 0)
                .param("down", reading.page().down() ? 1 : 0)
                .param(
                    "content",
                    Json.MAPPER.writeValueAsString(
                        new Found(reading.page(), reading.announcement())))
                .update());
  }

  /** Gives each page of the story that could not be read one more try. */
  public void tryAgain(String story) {
    db.write(
        () ->
            db.sql()
                .sql(
                    "update reading set tries_left = 1 where unread = 1 and tries_left = 0 and "
                        + OF_STORY)
                .param(story)
                .update());
  }

  public Dossier dossier(Story story) {
    Map<String, Row> rows = rowsOf(story);
    return new Dossier(
        story,
        story.leads().stream()
            .filter(lead -> rows.containsKey(lead.id()))
            .map(lead -> reading(lead, Objects.requireNonNull(rows.get(lead.id()))))
            .toList());
  }

  /** The addresses of the pages that were quoted for a lead. */
  public List<String> linksOf(long lead) {
    return db
        .sql()
        .sql("select content from reading where lead_id = ?")
        .param(lead)
        .query(String.class)
        .optional()
        .stream()
        .map(content -> Json.MAPPER.readValue(content, Found.class))
        .flatMap(
            found -> Stream.concat(Stream.of(found.page), Stream.ofNullable(found.announcement)))
        .filter(page -> page.gap() == null)
        .map(Page::url)
        .toList();
  }

  /** Whether a page of the story was down, and has a try left. */
  public boolean awaitsAPage(Story story) {
    return !due(story).isEmpty();
  }

  private static Reading reading(Lead lead, Row row) {
    Found found = Json.MAPPER.readValue(row.content, Found.class);
    return new Reading(lead, found.page, List.of(), found.announcement);
  }

  private Map<String, Row> rowsOf(Story story) {
    Map<String, Row> rows = new HashMap<>();
    if (!story.leads().isEmpty()) {
      db.sql()
          .sql(
              "select lead_id, edited_at, tries_left, content from reading where lead_id in (:leads)")
          .param("leads", story.leads().stream().map(lead -> Long.parseLong(lead.id())).toList())
          .query(
              row -> {
                rows.put(
                    row.getString(1), new Row(row.getLong(2), row.getInt(3), row.getString(4)));
              });
    }
    return rows;
  }
}
