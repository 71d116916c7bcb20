package io.wiredesk.article;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** Word lists, written as text. */
final class Words {
  private Words() {}

  static Set<String> of(String spaced) {
    return new HashSet<>(Arrays.asList(spaced.strip().split("\\s+")));
  }
}
