package io.wiredesk.desk.brief;

import io.wiredesk.base.Times;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A brief at its current version.
 *
 * @param ordinal 1 for a story's first brief, and more for each update after an accepted one
 * @param sources how many independent publishers stand behind it
 * @param rank its place in the queue; higher comes first
 * @param flag set when a cited item was edited after it was read
 * @param note an editor's wish for the next version
 * @param rewrite whether a new version is owed even without new evidence
 * @param covered the keys of the readings that it was written from
 */
public record Brief(
    String id,
    String story,
    int ordinal,
    Status status,
    int version,
    int sources,
    long rank,
    @Nullable String flag,
    @Nullable String note,
    boolean rewrite,
    List<String> covered,
    long tokens,
    long touchedAt,
    Content content) {

  boolean covers(String lead) {
    return covered.stream().anyMatch(key -> key.startsWith(lead + ":"));
  }

  /** The brief as the commands and the API print it. */
  public Map<String, Object> line() {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("id", id);
    fields.put("status", status);
    fields.put("title", content.title());
    fields.put("version", version);
    fields.put("story", story);
    fields.put("sources", sources);
    fields.put("flag", flag);
    fields.put("note", note);
    fields.put("update", content.update());
    fields.put("interpretation", content.interpretation());
    fields.put("editorText", content.editorText());
    fields.put("facts", content.facts());
    fields.put("questions", content.unresolved());
    fields.put("related", content.related());
    fields.put("nextStep", content.nextStep());
    fields.put("tokens", tokens);
    fields.put("updated", Times.iso(touchedAt));
    Map<String, Object> present = new LinkedHashMap<>();
    fields.forEach((name, value) -> present.compute(name, (key, absent) -> value));
    return present;
  }
}
