package io.wiredesk.desk.brief;

import io.wiredesk.desk.evidence.Fact;
import io.wiredesk.desk.evidence.Quote;
import io.wiredesk.desk.evidence.Quotes;
import io.wiredesk.desk.evidence.Words;
import io.wiredesk.model.Reply;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Has the model write a brief, and keeps only what the evidence bears out. */
public final class ModelWriter {
  private static final int LONGEST_TEXT = 600;
  private static final int MOST_ENTRIES = 6;

  private record Request(
      String title,
      List<String> audience,
      @Nullable String note,
      List<Exhibits.Exhibit> evidence) {}

  private final ModelCalls model;
  private final List<String> audience;

  public ModelWriter(ModelCalls model, List<String> audience) {
    this.model = model;
    this.audience = audience;
  }

  public boolean mayWrite(Proposal proposal) {
    return model.mayRead(proposal.content());
  }

  /** One attempt. It throws what {@link ModelCalls#ask} does. */
  public Proposal write(Proposal quoted) {
    Assignment assignment = quoted.assignment();
    Exhibits exhibits = new Exhibits(quoted.content().evidence());
    Request request =
        new Request(
            quoted.content().title(),
            audience,
            assignment.note(),
            exhibits.marking(assignment.newFacts()));
    Content content =
        model.ask(
            "brief",
            quoted.briefId(),
            request,
            reply -> new Check(reply, exhibits).against(quoted));
    return Proposal.of(assignment, content, model.name());
  }

  /** Sorts one answer into what stands and what becomes a question. */
  private static final class Check {
    private final Reply reply;
    private final Exhibits exhibits;
    private final List<String> doubts = new ArrayList<>();

    Check(Reply reply, Exhibits exhibits) {
      this.reply = reply;
      this.exhibits = exhibits;
    }

    Content against(Proposal proposal) {
      Content quoted = proposal.content();
      JsonNode answer = reply.json();
      Map<String, Fact> byQuote = new LinkedHashMap<>();
      entries(answer, "facts")
          .forEach(claim -> fact(claim).ifPresent(fact -> byQuote.putIfAbsent(fact.quote(), fact)));
      exhibits.facts().forEach(fact -> byQuote.putIfAbsent(fact.quote(), fact));
      List<Fact> evidence = QuoteWriter.withPrimaryInFront(List.copyOf(byQuote.values()));
      List<Fact> facts = evidence.stream().limit(Quotes.FACTS).toList();
      Content.Interpretation interpretation =
          new Content.Interpretation(
              opinion(answer, "reader_problem"), opinion(answer, "why_it_matters"));
      String nextStep = opinion(answer, "next_step");
      Unresolved unresolved = new Unresolved(proposal.assignment(), facts);
      Claims claims = Claims.restingOn(exhibits.facts());
      Stream<String> asked =
          entries(answer, "questions")
              .filter(JsonNode::isString)
              .map(question -> bounded(question.asString()))
              .filter(question -> !question.isEmpty() && claims.faultOfOpinion(question).isEmpty());
      boolean judged =
          interpretation.readerProblem() != null && interpretation.whyItMatters() != null;
      return new Content(
          quoted.title(),
          quoted.update(),
          interpretation,
          facts,
          evidence.subList(facts.size(), evidence.size()),
          Stream.concat(unresolved.gaps().stream(), doubts.stream()).toList(),
          Stream.of(
                  unresolved.questions().stream(),
                  asked,
                  judged ? Stream.<String>empty() : Stream.of(QuoteWriter.JUDGEMENT))
              .flatMap(kind -> kind)
              .toList(),
          quoted.related(),
          nextStep == null || !unresolved.gaps().isEmpty() ? unresolved.nextStep() : nextStep,
          quoted.editorText(),
          quoted.sources());
    }

    private Optional<Fact> fact(JsonNode claim) {
      String text = bounded(reply.text(claim, "text"));
      String quote = reply.text(claim, "quote");
      Fact cited = exhibits.find(reply.text(claim, "evidence")).orElse(null);
      if (cited == null) {
        doubt(text, Claims.UNCITED);
        return Optional.empty();
      }
      Claims claims = Claims.restingOn(List.of(cited));
      Optional<String> fault = claims.faultOfQuote(quote).or(() -> claims.faultOfFact(text));
      fault.ifPresent(reason -> doubt(text, reason));
      String statement =
          !text.isEmpty()
                  && claims.lendsEveryWordOf(text)
                  && Claims.keepsTheSense(text, cited.quote())
              ? text
              : cited.quote();
      return fault.isPresent()
          ? Optional.empty()
          : Optional.of(cited.stating(new Quote(statement, cited.limits(), null).withLimits()));
    }

    private @Nullable String opinion(JsonNode answer, String field) {
      String text = bounded(reply.text(answer, field));
      Optional<String> fault = Claims.restingOn(exhibits.facts()).faultOfOpinion(text);
      fault.ifPresent(reason -> doubt(text, reason));
      return text.isEmpty() || fault.isPresent() ? null : text;
    }

    private Stream<JsonNode> entries(JsonNode answer, String field) {
      return reply.list(answer, field).valueStream().limit(MOST_ENTRIES);
    }

    private String bounded(String text) {
      if (text.length() > LONGEST_TEXT) {
        throw reply.invalid("a text is longer than " + LONGEST_TEXT + " characters");
      }
      return Words.line(text);
    }

    private void doubt(String claim, String reason) {
      doubts.add(Claims.question(claim, reason));
    }
  }
}
