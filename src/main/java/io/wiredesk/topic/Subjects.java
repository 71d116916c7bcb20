package io.wiredesk.topic;

import io.wiredesk.topic.Words.Word;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Subjects to look for in a text, whatever their case, accents or endings. */
public final class Subjects {
  private final List<Set<String>> stems;

  private Subjects(List<Set<String>> stems) {
    this.stems = stems.stream().filter(words -> !words.isEmpty()).toList();
  }

  /** Each phrase is a subject, which a text has if it has all of the phrase's words. */
  public static Subjects listed(List<String> phrases) {
    return new Subjects(phrases.stream().map(Subjects::stemsOf).toList());
  }

  /** Each word of a description, other than function words, is a subject. */
  public static Subjects describedBy(String description) {
    return new Subjects(stemsOf(description).stream().map(Set::of).toList());
  }

  public boolean anyIn(String text) {
    Set<String> words = stemsOf(text);
    return stems.stream().anyMatch(words::containsAll);
  }

  public boolean isEmpty() {
    return stems.isEmpty();
  }

  private static Set<String> stemsOf(String text) {
    // The analysers are slow to load, and most homes name no subjects.
    return text.isBlank()
        ? Set.of()
        : Words.of(text).stream().map(Word::stem).collect(Collectors.toSet());
  }
}
