package io.wiredesk.cli;

import io.wiredesk.config.Options;
import io.wiredesk.config.Placeholders;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A feed's options as flags. They are taken as text, and left to the one validator. */
final class OptionFlags {
  private final Map<String, @Nullable Object> given = new HashMap<>();

  Options read(Placeholders placeholders) {
    return Options.of(given, placeholders);
  }

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "Most items a feed: the newest. The rest come in later runs.")
  void limit(String value) {
    given.put("limit", value);
  }

  @Option(
      names = "--keywords",
      paramLabel = "WORDS",
      description = "One of these must be in the title or text.")
  void keywords(List<String> values) {
    words("keywords", values);
  }

  @Option(
      names = "--exclude",
      paramLabel = "WORDS",
      description = "None of these may be in the title or text.")
  void exclude(List<String> values) {
    words("exclude", values);
  }

  @Option(
      names = "--authors",
      paramLabel = "WORDS",
      description = "One of these must be in the author's name.")
  void authors(List<String> values) {
    words("authors", values);
  }

  @Option(
      names = "--categories",
      paramLabel = "WORDS",
      description = "One of these must be in a category.")
  void categories(List<String> values) {
    words("categories", values);
  }

  @Option(
      names = "--regex",
      paramLabel = "PATTERN",
      description = "An RE2 pattern for the title or text.")
  void regex(String value) {
    given.put("regex", value);
  }

  @Option(
      names = "--in",
      paramLabel = "PART",
      description = "Where words and the regex look: all, title or content.")
  void in(String value) {
    given.put("in", value);
  }

  @Option(
      names = "--since",
      paramLabel = "DATE",
      description = "The earliest date, such as 2026-10-01.")
  void since(String value) {
    given.put("since", value);
  }

  @Option(names = "--dedup", hidden = true)
  void dedup(boolean on) {
    given.put("dedup", on);
  }

  @Option(names = "--no-dedup", description = "Print every item, and remember none.")
  void noDedup(boolean on) {
    given.put("dedup", !on);
  }

  @Option(
      names = "--key",
      paramLabel = "KEY",
      description = "What makes items the same: auto, guid, link or content.")
  void key(String value) {
    given.put("key", value);
  }

  @Option(
      names = "--strip-params",
      paramLabel = "NAMES",
      description = "Query parameters that identity ignores.")
  void stripParams(List<String> values) {
    words("strip-params", values);
  }

  @Option(names = "--full", description = "Add each item's linked article.")
  void full(boolean on) {
    given.put("full", on);
  }

  @Option(
      names = "--keep",
      paramLabel = "CSS",
      description = "A selector of the article's main text.")
  void keep(List<String> values) {
    given.put("keep", values);
  }

  @Option(
      names = "--remove",
      paramLabel = "CSS",
      description = "A selector of what to leave out of it.")
  void remove(List<String> values) {
    given.put("remove", values);
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "full, compact, markdown or text.")
  void format(String value) {
    given.put("format", value);
  }

  @Option(names = "--type", paramLabel = "TYPE", description = "auto, xml or json.")
  void type(String value) {
    given.put("type", value);
  }

  @Option(
      names = "--zone",
      paramLabel = "ZONE",
      description = "The zone of dates that name none. Default: UTC.")
  void zone(String value) {
    given.put("zone", value);
  }

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "For the whole fetch. Default: 15s.")
  void timeout(String value) {
    given.put("timeout", value);
  }

  @Option(
      names = {"--headers", "--header"},
      paramLabel = "HEADER",
      description = "A header, such as 'X-Api-Key: {{env:KEY}}'. Repeat it for more.")
  void headers(List<String> values) {
    given.put("headers", values);
  }

  @Option(
      names = "--auth",
      paramLabel = "LOGIN",
      description = "'user:{{env:PASSWORD}}' or 'Bearer {{env:TOKEN}}'.")
  void auth(String value) {
    given.put("auth", value);
  }

  @Option(names = "--proxy", paramLabel = "URL", description = "An HTTP proxy.")
  void proxy(String value) {
    given.put("proxy", value);
  }

  /** A flag may be repeated, and each may hold several words. An empty one clears the default. */
  private void words(String name, List<String> values) {
    if (!values.isEmpty()) { // picocli starts every list off empty
      given.put(name, String.join(",", values) + ",");
    }
  }
}
