package io.wiredesk.config;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that may stand in one place, in kebab-case or camelCase, and hints for the others. */
final class Names {
  private static final int MOST_LISTED = 40;

  private final List<String> names;
  private final Map<String, String> bySpelling = new HashMap<>();

  Names(Collection<String> names) {
    this.names = List.copyOf(names);
    for (String name : names) {
      bySpelling.put(name, name);
      bySpelling.put(bare(name), name);
    }
  }

  /** Names separated by spaces. */
  static Names of(String names) {
    return new Names(List.of(names.split(" ", -1)));
  }

  Names and(Names more) {
    return new Names(Stream.concat(names.stream(), more.names.stream()).toList());
  }

  List<String> all() {
    return names;
  }

  @Nullable String find(String written) {
    String name = bySpelling.get(written);
    return name != null ? name : bySpelling.get(bare(written));
  }

  /** A sentence that names the likeliest name, or else all of them. */
  String hint(String written) {
    String typed = bare(written);
    int slips = typed.length() > 3 ? 2 : 1;
    return names.stream()
        .filter(name -> Math.abs(bare(name).length() - typed.length()) <= slips)
        .filter(name -> distance(bare(name), typed) <= slips)
        .min(Comparator.comparingInt(name -> distance(bare(name), typed)))
        .map(name -> "Did you mean " + name + "?")
        .orElse("Use one of: " + String.join(", ", names.stream().limit(MOST_LISTED).toList()));
  }

  private static String bare(String name) {
    return name.strip().replace("-", "").replace("_", "").toLowerCase(Locale.ROOT);
  }

  private static int distance(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 1; i <= from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j <= to.length(); j++) {
        int changed = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(changed, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
