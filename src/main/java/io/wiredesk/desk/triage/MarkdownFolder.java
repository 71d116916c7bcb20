package io.wiredesk.desk.triage;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wiredesk.base.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;

/** The published articles in a site's content folder, as Astro, Hugo and Jekyll keep them. */
final class MarkdownFolder {
  private static final int OPENING_BYTES = 16 * 1024;
  private static final Pattern ARTICLE =
      Pattern.compile("(?i)(?:[^._][^/]*/)*[^._][^/]*\\.(?:md|mdx|markdown)");
  private static final Pattern FRONT_MATTER =
      Pattern.compile(
          "\\s*(---|\\+\\+\\+)[ \\t]*\\R(.*?)^\\1[ \\t]*$", Pattern.DOTALL | Pattern.MULTILINE);
  private static final Pattern FIELD =
      Pattern.compile("(?m)^(\\w+)[ \\t]*[=:][ \\t]*([\"']?)(.*?)\\2[ \\t]*$");
  private static final Parser PARSER = Parser.builder().build();
  private static final TextContentRenderer TEXT = TextContentRenderer.builder().build();

  private MarkdownFolder() {}

  static List<Published> read(Path folder) {
    List<Published> articles = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder.toRealPath())) {
      Path root = folder.toRealPath();
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        String name = root.relativize(file).toString().replace('\\', '/');
        Published article = ARTICLE.matcher(name).matches() ? read(file, name) : null;
        if (article != null) {
          articles.add(article);
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw new InputException("cannot read " + folder + ": " + e, e);
    }
    return articles;
  }

  private static @Nullable Published read(Path file, String name) throws IOException {
    String text;
    try (InputStream in = Files.newInputStream(file)) {
      text = new String(in.readNBytes(OPENING_BYTES), UTF_8).replace("\uFEFF", "");
    }
    Matcher head = FRONT_MATTER.matcher(text);
    boolean hasHead = head.lookingAt();
    Map<String, String> fields = hasHead ? fields(head.group(2)) : Map.of();
    if ("true".equals(fields.get("draft")) || "false".equals(fields.get("published"))) {
      return null;
    }
    String title = fields.get("title");
    StringBuilder summary =
        new StringBuilder(fields.getOrDefault("description", fields.getOrDefault("summary", "")));
    Node block = PARSER.parse(hasHead ? text.substring(head.end()) : text).getFirstChild();
    for (; block != null && summary.length() < 300; block = block.getNext()) {
      if (block instanceof Heading && title == null) {
        title = TEXT.render(block).strip();
      } else if (block instanceof Paragraph && !TEXT.render(block).startsWith("import ")) {
        summary.append(' ').append(TEXT.render(block).strip());
      }
    }
    return new Published(
        fields.getOrDefault("url", fields.getOrDefault("permalink", name)),
        title == null ? Sitemaps.titleOf(name) : title,
        summary.toString().strip());
  }

  /** YAML's plain fields, or else the lines that look like fields, which covers TOML. */
  private static Map<String, String> fields(String frontMatter) {
    Map<String, String> fields = new HashMap<>();
    if (yaml(frontMatter) instanceof Map<?, ?> map) {
      map.forEach(
          (key, value) -> {
            if (value != null && !(value instanceof Map) && !(value instanceof Iterable)) {
              fields.put(String.valueOf(key), value.toString());
            }
          });
    }
    FIELD
        .matcher(frontMatter)
        .results()
        .filter(field -> !field.group(3).isEmpty())
        .forEach(field -> fields.putIfAbsent(field.group(1), field.group(3)));
    return fields;
  }

  private static @Nullable Object yaml(String text) {
    try {
      return new Yaml().load(text);
    } catch (YAMLException e) {
      return null;
    }
  }
}
