package io.wiredesk.topic;

import java.util.List;

/** The words of a text as topics compare them. */
public final class Stems {
  private Stems() {}

  /** The stems that carry meaning, in order. */
  public static List<String> of(String text) {
    return Words.of(text).stream().map(Words.Word::stem).toList();
  }
}
