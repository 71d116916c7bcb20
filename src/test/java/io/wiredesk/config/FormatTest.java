package io.wiredesk.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FormatTest {
  private final Map<String, Object> item =
      new HashMap<>(
          Map.of(
              "title", "Harbour *reopens*",
              "link", "https://a.example/harbour",
              "isoDate", "2026-08-15T09:00:00.000Z",
              "categories", List.of("Ports", "Trade"),
              "guid", "1",
              "description", "<p>Ships are <a href='/back'>back</a>.</p>",
              "contentSnippet", "Ships are back."));

  @Test
  void compactKeepsItsFieldsAndTheArticle() {
    item.put("article", Map.of("error", "gone"));

    assertThat(List.<Object>copyOf(((Map<?, ?>) Format.COMPACT.render(item)).keySet()))
        .containsOnly("title", "link", "isoDate", "categories", "contentSnippet", "article");
  }

  @Test
  void markdownEscapesTheFeedsWords() {
    assertThat(Format.MARKDOWN.render(item))
        .isEqualTo(
            """
            ## [Harbour \\*reopens\\*](https://a.example/harbour)

            2026-08-15T09:00:00.000Z · Ports, Trade

            Ships are [back](https://a.example/back).""");
    assertThat(Format.MARKDOWN.render(Map.of("title", "Hi", "link", "javascript:x()")))
        .isEqualTo("## Hi");
    assertThat(Format.MARKDOWN.render(Map.of("description", "Only text"))).isEqualTo("Only text");
  }

  @Test
  void anArticleReplacesTheFeedsText() {
    item.put("article", Map.of("text", "All of it.", "markdown", "*All* of it."));

    assertThat(Format.MARKDOWN.render(item)).asString().endsWith("Trade\n\n*All* of it.");
    assertThat(Format.TEXT.render(item))
        .isEqualTo(
            """
            Harbour *reopens*
            https://a.example/harbour
            2026-08-15T09:00:00.000Z · Ports, Trade

            All of it.""");
  }
}
