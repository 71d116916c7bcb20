package io.wiredesk.desk.draft;

import io.wiredesk.base.Json;
import io.wiredesk.base.UsageException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An editor's order to copy a draft into a site.
 *
 * @param site names the template: {@code astro}, {@code hugo}, or one in the home's {@code
 *     templates}
 * @param folder the site's content folder, which must exist
 * @param date as the editor gave it; wiredesk never chooses one
 * @param slug the file's name without {@code .md}; null to make it from the title
 * @param fields values for the template, which win over the draft's own front matter
 * @param confirmed the editor's word, given after reading {@link #warning}
 */
public record Export(
    String site,
    Path folder,
    @Nullable String date,
    @Nullable String slug,
    Map<String, String> fields,
    boolean confirmed) {

  public Export {
    site = site.strip().toLowerCase(Locale.ROOT);
    if (!site.matches("[a-z0-9-]+")) {
      throw new UsageException(
          "'" + site + "' is not a site. Use astro, hugo or the name of a file in templates/");
    }
    if (slug != null && !slug.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}_-]{0,79}")) {
      throw new UsageException(
          "a slug has up to 80 letters, digits and hyphens, as in harbour-reopens");
    }
  }

  /** What could publish the file once it is in the site's folder. */
  public String warning() {
    return switch (site) {
      case "astro" ->
          "Astro publishes every file of a collection at its next build. It ignores 'draft: true' unless the"
              + " schema has that field and every query filters on it, and where a site filters by date, the date alone can publish it.";
      case "hugo" ->
          "Hugo publishes this page once 'draft: true' is removed and its date has come, or at once if the site"
              + " is built with --buildDrafts or sets buildDrafts.";
      default ->
          "The site's next build may publish this file: not every site heeds 'draft: true', and a date alone can publish.";
    };
  }

  /** The fields as front matter holds them: text, or a list where it is written as [a, b]. */
  Map<String, Object> values() {
    Map<String, Object> values = new HashMap<>(fields);
    fields.forEach(
        (name, typed) -> {
          if (typed.startsWith("[") && typed.endsWith("]")) {
            values.putAll(
                Document.fieldsOf(
                    Json.MAPPER.writeValueAsString(name) + ": " + typed, "the value of " + name));
          }
        });
    return values;
  }

  /** The date as an instant; a day alone is its start in UTC. */
  Instant instant() {
    if (date == null || date.isBlank()) {
      throw new UsageException("the required field date is missing. Give one such as 2026-10-01");
    }
    String typed = date.strip();
    try {
      return typed.contains("T")
          ? OffsetDateTime.parse(typed).toInstant()
          : LocalDate.parse(typed).atStartOfDay().toInstant(ZoneOffset.UTC);
    } catch (DateTimeParseException e) {
      throw new UsageException(
          "'" + typed + "' is not a date. Write 2026-10-01 or 2026-10-01T09:00:00Z", e);
    }
  }
}
