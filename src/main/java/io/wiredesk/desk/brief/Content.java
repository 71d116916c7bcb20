package io.wiredesk.desk.brief;

import io.wiredesk.desk.evidence.Fact;
import io.wiredesk.desk.evidence.Related;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one version of a brief says.
 *
 * @param update what it adds to an earlier brief or a published article
 * @param interpretation a model's judgement, never evidence
 * @param more further quotes that the facts were chosen from
 * @param gaps why it is not ready
 * @param questions what the evidence leaves open
 * @param editorText an editor's own words, in Markdown
 * @param sources the ids of the sources whose items it draws on
 */
public record Content(
    String title,
    @Nullable String update,
    @Nullable Interpretation interpretation,
    List<Fact> facts,
    List<Fact> more,
    List<String> gaps,
    List<String> questions,
    List<Related> related,
    String nextStep,
    @Nullable String editorText,
    List<String> sources) {

  /** Either part is null if it failed its checks. */
  public record Interpretation(@Nullable String readerProblem, @Nullable String whyItMatters) {}

  public List<Fact> evidence() {
    return Stream.concat(facts.stream(), more.stream()).toList();
  }

  /** The gaps, then the questions. */
  public List<String> unresolved() {
    return Stream.concat(gaps.stream(), questions.stream()).toList();
  }

  Status status() {
    return gaps.isEmpty() ? Status.READY : Status.REVIEW;
  }

  Content withGap(String gap) {
    List<String> all = Stream.concat(Stream.of(gap), gaps.stream()).toList();
    return new Content(
        title,
        update,
        interpretation,
        facts,
        more,
        all,
        questions,
        related,
        nextStep,
        editorText,
        sources);
  }

  Content editedTo(String newTitle, @Nullable String text) {
    return new Content(
        newTitle,
        update,
        interpretation,
        facts,
        more,
        gaps,
        questions,
        related,
        nextStep,
        text,
        sources);
  }
}
