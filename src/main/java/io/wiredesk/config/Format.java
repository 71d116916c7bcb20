package io.wiredesk.config;

import io.wiredesk.article.Markdown;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** The {@code format} option: how much of an item is emitted, and in what form. */
public enum Format {
  FULL,
  COMPACT,
  MARKDOWN,
  TEXT;

  private static final List<String> COMPACT_FIELDS =
      List.of("title", "link", "isoDate", "author", "categories", "contentSnippet", "article");

  /**
   * An item's public fields, with its snippet and any {@code article}, in this format: a map for
   * {@code full} and {@code compact}, and else text, in which an article replaces the feed's text.
   */
  public Object render(Map<String, Object> item) {
    return switch (this) {
      case FULL -> item;
      case COMPACT -> compact(item);
      case MARKDOWN ->
          join(
              "\n\n",
              markdownHead(item),
              markdownBody(item),
              Markdown.of(new Element("p").text(articleError(item)).outerHtml(), null));
      case TEXT ->
          join(
              "\n\n",
              join("\n", text(item, "title"), text(item, "link"), byline(item)),
              firstOf(article(item, "text"), text(item, "contentSnippet")),
              articleError(item));
    };
  }

  /**
   * An event's {@code item}, which is always a map: text goes in a field named after its format.
   */
  public Map<String, Object> forEvent(Map<String, Object> item) {
    Map<String, Object> fields = this == FULL ? item : compact(item);
    if (render(item) instanceof String prose) {
      fields.put(name().toLowerCase(Locale.ROOT), prose);
    }
    return fields;
  }

  private static Map<String, Object> compact(Map<String, Object> item) {
    Map<String, Object> fields = new LinkedHashMap<>(item);
    fields.keySet().retainAll(COMPACT_FIELDS);
    return fields;
  }

  /** Written by way of HTML, so that the feed's words are escaped and its link is vetted. */
  private static String markdownHead(Map<String, Object> item) {
    String link = text(item, "link");
    Element head = new Element("div");
    head.appendElement("h2")
        .appendElement("a")
        .attr("href", link)
        .text(firstOf(text(item, "title"), link));
    head.appendElement("p").text(byline(item));
    return Markdown.of(head.html(), null);
  }

  private static String markdownBody(Map<String, Object> item) {
    String article = article(item, "markdown");
    return article.isEmpty()
        ? Markdown.of(firstOf(text(item, "content"), text(item, "description")), text(item, "link"))
        : article;
  }

  /** The date, author and categories that the item has, on one line. */
  public static String byline(Map<String, Object> item) {
    return join(" · ", text(item, "isoDate"), text(item, "author"), text(item, "categories"));
  }

  private static String articleError(Map<String, Object> item) {
    String error = article(item, "error");
    return error.isEmpty() ? "" : "The article could not be read: " + error;
  }

  private static String article(Map<String, Object> item, String part) {
    return item.get("article") instanceof Map<?, ?> article ? text(article, part) : "";
  }

  private static String text(Map<?, ?> fields, String name) {
    Object value = fields.get(name);
    return value instanceof List<?> list
        ? list.stream().map(String::valueOf).collect(Collectors.joining(", "))
        : value == null ? "" : value.toString();
  }

  private static String firstOf(String wanted, String otherwise) {
    return wanted.isEmpty() ? otherwise : wanted;
  }

  private static String join(String between, String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(between));
  }
}
