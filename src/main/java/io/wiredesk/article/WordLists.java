package io.wiredesk.article;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Word lists, written as text. */
final class WordLists {
  private WordLists() {}

  /** A pattern with one or more alternatives on each line. */
  static Pattern anyOf(String lines) {
    return Pattern.compile(lines.replace('\n', '|'), Pattern.MULTILINE);
  }

  static Set<String> of(String spaced) {
    return new HashSet<>(Arrays.asList(spaced.strip().split("\\s+")));
  }
}
