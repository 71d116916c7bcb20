package io.wiredesk.article;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wiredesk.base.Limits;
import java.io.ByteArrayInputStream;
import java.util.List;

/** Pages for tests, and a short way to read one. */
final class Samples {
  static final String URL = "https://news.example/2026/harbour";
  static final String FIRST =
      "The harbour reopened on Monday after eleven months of repairs to its northern quay, which a"
          + " winter storm had left unsafe for ferries.";
  static final String SECOND =
      "Crossings resume at half their former rate, and the council expects the full timetable to"
          + " return once the second berth is dredged.";
  static final String STORY = "<p>" + FIRST + "</p><p>" + SECOND + "</p>";
  static final String TEXT = FIRST + "\n" + SECOND;

  private Samples() {}

  static String page(String body) {
    return "<!doctype html><title>Harbour reopens | News</title><body>" + body;
  }

  static String article(String content) {
    return page("<article><h1>Harbour reopens</h1>" + content + "</article>");
  }

  static Article read(String html) {
    return read(html, List.of(), List.of());
  }

  static Article read(String html, List<String> keep, List<String> remove) {
    return new Extractor(Limits.DEFAULT)
        .extract(new ByteArrayInputStream(html.getBytes(UTF_8)), "text/html", URL, keep, remove);
  }
}
