package io.wiredesk.desk.draft;

import io.wiredesk.desk.brief.Content;
import io.wiredesk.desk.evidence.Fact;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays a brief out as Markdown with its citations. It holds no date, id or state of the desk. */
final class Outline {
  /** Prose that passed its checks, and the facts that it rests on. */
  record Paragraph(String text, List<Fact> cited) {}

  private static final int LONGEST_DESCRIPTION = 300;

  private final Content brief;
  private final List<String> blocks = new ArrayList<>();
  private final Map<String, Fact> sources = new LinkedHashMap<>();

  private Outline(Content brief) {
    this.brief = brief;
  }

  /** The whole file. {@code doubts} join the brief's open questions. */
  static String of(Content brief, List<Paragraph> prose, List<String> doubts) {
    return new Outline(brief).layOut(prose, doubts);
  }

  private String layOut(List<Paragraph> prose, List<String> doubts) {
    if (brief.editorText() != null) {
      blocks.add(brief.editorText().strip());
    }
    Content.Interpretation interpretation = brief.interpretation();
    if (interpretation != null) {
      labelled("Reader's problem", interpretation.readerProblem());
      labelled("Why it matters", interpretation.whyItMatters());
    }
    prose.forEach(
        paragraph ->
            blocks.add(Escaped.text(paragraph.text()) + " " + citations(paragraph.cited())));

    section("What the sources say", brief.facts().stream().map(this::bullet));
    section(
        "Open questions",
        Stream.concat(brief.questions().stream(), doubts.stream())
            .map(question -> "- " + Escaped.text(question)));
    section(
        "Related articles",
        brief.related().stream()
            .map(article -> "- " + Escaped.link(article.title(), article.url())));
    section(
        "Sources",
        sources.values().stream()
            .map(
                fact ->
                    number(fact)
                        + ". "
                        + Escaped.link(fact.page(), fact.url())
                        + (fact.primary() ? " (primary source)" : "")));
    return new Document(frontMatter(), String.join("\n\n", blocks)).text();
  }

  private Map<String, Object> frontMatter() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("title", brief.title());
    brief.facts().stream()
        .map(Fact::text)
        .filter(text -> text.length() <= LONGEST_DESCRIPTION)
        .findFirst()
        .or(() -> brief.facts().stream().map(Fact::text).findFirst())
        .ifPresent(text -> fields.put("description", text));
    fields.put("draft", true);
    return fields;
  }

  private String bullet(Fact fact) {
    String stage = fact.availability() == null ? "" : "(" + fact.availability().label() + ") ";
    String quotes =
        Stream.concat(Stream.of(fact.quote()), fact.limits().stream())
            .map(quote -> "“" + Escaped.text(quote) + "”")
            .collect(Collectors.joining(" "));
    String paraphrase =
        fact.text().startsWith(fact.quote()) ? "" : Escaped.text(fact.text()) + "\n  > ";
    return "- " + paraphrase + quotes + " " + stage + citations(List.of(fact));
  }

  private String citations(List<Fact> cited) {
    cited.forEach(fact -> sources.putIfAbsent(fact.url(), fact));
    return cited.stream()
        .map(fact -> Escaped.link("[" + number(fact) + "]", fact.url()))
        .distinct()
        .collect(Collectors.joining(" "));
  }

  private int number(Fact fact) {
    return List.copyOf(sources.keySet()).indexOf(fact.url()) + 1;
  }

  private void labelled(String label, @Nullable String text) {
    if (text != null) {
      blocks.add("**" + label + " (interpretation):** " + Escaped.text(text));
    }
  }

  private void section(String heading, Stream<String> lines) {
    String list = lines.collect(Collectors.joining("\n"));
    if (!list.isEmpty()) {
      blocks.add("## " + heading + "\n\n" + list);
    }
  }
}
