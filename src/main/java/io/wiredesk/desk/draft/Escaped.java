package io.wiredesk.desk.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wiredesk.desk.evidence.Words;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes outside text so that it stays text in Markdown, in MDX and under Hugo's shortcodes. */
final class Escaped {
  private static final Pattern CONTROLS =
      Pattern.compile("[\\p{Cc}\\u202a-\\u202e\\u2066-\\u2069]");
  private static final Pattern SYNTAX =
      Pattern.compile("[\\\\`*_\\[\\]<>{}|~#]|&(?=#?\\w+;)|^[-+=:]|(?<=^\\d{1,9})[.)]|!$");
  // MDX runs a paragraph that starts with one of these words.
  private static final Pattern MODULE = Pattern.compile("^(?=import |export )(.)");
  private static final Pattern UNSAFE_IN_URL = Pattern.compile("[^\\w:/?#@!$&+,;=.~%-]");
  private static final Pattern LINKABLE = Pattern.compile("(?i)https?://|file:");

  private Escaped() {}

  /** The text on one line, with everything escaped that could be markup. */
  static String text(String text) {
    String escaped =
        SYNTAX.matcher(Words.line(CONTROLS.matcher(text).replaceAll(" "))).replaceAll("\\\\$0");
    return MODULE
        .matcher(escaped)
        .replaceFirst(first -> "&#" + (int) first.group(1).charAt(0) + ";");
  }

  /** A link, or its words alone if the address is of a kind that could run code. */
  static String link(String words, String url) {
    if (!LINKABLE.matcher(url).lookingAt()) {
      return text(words);
    }
    String address =
        UNSAFE_IN_URL
            .matcher(url)
            .replaceAll(
                unsafe ->
                    Matcher.quoteReplacement(
                        HexFormat.of()
                            .withUpperCase()
                            .withPrefix("%")
                            .formatHex(unsafe.group().getBytes(UTF_8))));
    return "[" + text(words.isBlank() ? url : words) + "](" + address + ")";
  }
}
