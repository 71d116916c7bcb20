package io.wiredesk.cli;

import io.wiredesk.desk.brief.Brief;
import io.wiredesk.desk.brief.Content;
import io.wiredesk.desk.brief.History;
import io.wiredesk.desk.evidence.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A brief as a person reads it on a terminal. */
final class BriefText {
  private final List<String> blocks = new ArrayList<>();

  private BriefText() {}

  static String of(Brief brief, History history) {
    Content content = brief.content();
    BriefText text = new BriefText();
    text.blocks.add(
        "%s\n%s, version %d, %s; independent sources: %d%s"
            .formatted(
                content.title(),
                brief.id(),
                brief.version(),
                brief.status(),
                brief.sources(),
                brief.tokens() == 0 ? "" : "; tokens: " + brief.tokens()));
    text.section("Flagged", brief.flag());
    text.section("Update", content.update());
    text.section("Editor's note", brief.note());
    text.section("Editor's text", content.editorText());
    if (content.interpretation() != null) {
      text.section("Reader's problem (interpretation)", content.interpretation().readerProblem());
      text.section("Why it matters (interpretation)", content.interpretation().whyItMatters());
    }
    text.list("Facts", content.facts().stream().map(BriefText::cited));
    text.list("Why it is not ready", content.gaps().stream());
    text.list("Unresolved questions", content.questions().stream());
    text.list(
        "Related articles",
        content.related().stream().map(article -> article.title() + "\n" + article.url()));
    text.section("Next step", content.nextStep());
    text.list("Trail", history.events().stream().map(BriefText::event));
    return String.join("\n\n", text.blocks);
  }

  private static String cited(Fact fact) {
    String quote =
        fact.text().startsWith(fact.quote())
            ? "“" + fact.text() + "”"
            : fact.text() + "\nQuote: “" + fact.quoted() + "”";
    return "%s\n%s (%s%s, read %s)"
        .formatted(
            quote,
            fact.url(),
            fact.primary() ? "primary" : "reported",
            fact.availability() == null ? "" : ", " + fact.availability().label(),
            fact.retrieved());
  }

  private static String event(History.Event event) {
    return event.at()
        + " "
        + event.who()
        + ": "
        + event.action()
        + (event.version() == null ? "" : ", version " + event.version())
        + (event.detail() == null ? "" : " (" + event.detail() + ")");
  }

  private void list(String heading, Stream<String> entries) {
    section(
        heading,
        entries.map(entry -> "- " + entry.replace("\n", "\n  ")).collect(Collectors.joining("\n")));
  }

  private void section(String heading, @Nullable String text) {
    if (text != null && !text.isEmpty()) {
      blocks.add(heading + "\n" + text.indent(2).stripTrailing());
    }
  }
}
