package io.wiredesk.desk.draft;

import io.wiredesk.desk.brief.Claims;
import io.wiredesk.desk.brief.Content;
import io.wiredesk.desk.brief.Exhibits;
import io.wiredesk.desk.brief.ModelCalls;
import io.wiredesk.desk.evidence.Fact;
import io.wiredesk.desk.evidence.Sentences;
import io.wiredesk.desk.evidence.Words;
import io.wiredesk.model.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Writes a draft's text: an outline of the brief, or a model's checked prose above that outline.
 */
public final class DraftWriter {
  private static final int MOST_PARAGRAPHS = 20;
  private static final int LONGEST_PARAGRAPH = 2000;

  private record Request(
      String title, Content.@Nullable Interpretation angle, List<Exhibits.Exhibit> evidence) {}

  private final ModelCalls model;

  public DraftWriter(ModelCalls model) {
    this.model = model;
  }

  public String outline(Manuscript manuscript) {
    return Outline.of(manuscript.brief().content(), List.of(), List.of());
  }

  /** An editor's own text is never written over. */
  public boolean modelMayWrite(Manuscript manuscript) {
    Content brief = manuscript.brief().content();
    return brief.editorText() == null && model.mayRead(brief);
  }

  /** One attempt. It throws what {@link ModelCalls#ask} does. */
  public String byModel(Manuscript manuscript) {
    Content brief = manuscript.brief().content();
    Exhibits exhibits = new Exhibits(brief.evidence());
    Request request =
        new Request(brief.title(), brief.interpretation(), exhibits.marking(List.of()));
    return model.ask(
        "draft", manuscript.briefId(), request, reply -> checked(reply, exhibits, brief));
  }

  private static String checked(Reply reply, Exhibits exhibits, Content brief) {
    List<Outline.Paragraph> prose = new ArrayList<>();
    List<String> doubts = new ArrayList<>();
    for (JsonNode paragraph :
        reply.list(reply.json(), "paragraphs").valueStream().limit(MOST_PARAGRAPHS).toList()) {
      String text = Words.line(reply.text(paragraph, "text"));
      if (text.isEmpty() || text.length() > LONGEST_PARAGRAPH) {
        throw reply.invalid("a paragraph is empty or too long");
      }
      List<Fact> cited =
          reply
              .list(paragraph, "evidence")
              .valueStream()
              .flatMap(id -> exhibits.find(id.asString("")).stream())
              .toList();
      fault(text, cited)
          .ifPresentOrElse(
              reason -> doubts.add(Claims.question(text, reason)),
              () -> prose.add(new Outline.Paragraph(text, cited)));
    }
    return Outline.of(brief, prose, doubts);
  }

  private static Optional<String> fault(String text, List<Fact> cited) {
    if (cited.isEmpty()) {
      return Optional.of(Claims.UNCITED);
    }
    Claims claims = Claims.restingOn(cited);
    return Sentences.of(text).stream()
        .flatMap(sentence -> claims.faultOfFact(sentence).stream())
        .findFirst()
        .or(() -> claims.faultOfOmission(text));
  }
}
