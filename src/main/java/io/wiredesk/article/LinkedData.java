package io.wiredesk.article;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** The schema.org description of a page's article, from its JSON-LD scripts. */
final class LinkedData {
  // Not the shared mapper: this input is unchecked, so Jackson's own nesting limit must hold.
  private static final JsonMapper LENIENT =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .build();
  private static final Pattern ARTICLE = Pattern.compile("Article|Posting|Report");
  private static final int MOST_AUTHORS = 20;

  private final Map<String, JsonNode> byId = new HashMap<>();
  private JsonNode article = MissingNode.getInstance();
  private boolean discussion;
  private JsonNode page = MissingNode.getInstance();

  static boolean namesDiscussion(String type) {
    return type.contains("DiscussionForumPosting") || type.contains("QAPage");
  }

  boolean isDiscussion() {
    return discussion;
  }

  void read(String json) {
    try {
      each(LENIENT.readTree(json))
          .flatMap(node -> node.has("@graph") ? each(node.path("@graph")) : Stream.of(node))
          .forEach(this::note);
    } catch (JacksonException e) {
      // Broken JSON-LD is common, and the meta tags say the same things.
    }
  }

  private void note(JsonNode node) {
    if (node.path("@id").isString()) {
      byId.putIfAbsent(node.path("@id").asString(), node);
    }
    String type = node.path("@type").toString();
    discussion |= namesDiscussion(type);
    if (article.isMissingNode() && ARTICLE.matcher(type).find()) {
      article = node;
    } else if (page.isMissingNode() && type.contains("Page")) {
      page = node;
    }
  }

  @Nullable String text(String property) {
    return textOf((article.has(property) ? article : page).path(property));
  }

  @Nullable String author() {
    String names =
        each(article.path("author"))
            .limit(MOST_AUTHORS)
            .map(this::nameOf)
            .filter(Objects::nonNull)
            .distinct()
            .collect(Collectors.joining(", "));
    return names.isEmpty() ? null : names;
  }

  private @Nullable String nameOf(JsonNode author) {
    JsonNode described = author.has("name") ? author : byId.get(textOf(author.path("@id")));
    return textOf(described == null ? author : described.path("name"));
  }

  private static @Nullable String textOf(JsonNode node) {
    return node.isString() || node.isBoolean()
        ? Parser.unescapeEntities(node.asString(), true)
        : null;
  }

  private static Stream<JsonNode> each(JsonNode node) {
    return node.isArray() ? node.valueStream() : Stream.of(node);
  }
}
