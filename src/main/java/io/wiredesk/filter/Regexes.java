package io.wiredesk.filter;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.wiredesk.base.UsageException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;

/** Compiles patterns for the linear-time engine, and names what it cannot do. */
public final class Regexes {
  private static final int LONGEST = 2_000;
  private static final int MOST_STEPS = 5_000;
  private static final java.util.regex.Pattern TOKEN =
      java.util.regex.Pattern.compile(
          "(?s)\\\\Q.*?(?:\\\\E|\\z)|\\\\[xpP]\\{[^}]*+}|\\\\."
              + "|\\[\\^?+]?+(?:\\[:\\^?\\w++:]|\\\\.|[^]])*+]"
              + "|\\{(\\d{1,4})(?:,(\\d{1,4})?)?}|\\(\\?[\\w-]*+\\)|.");

  private static final Pattern IGNORES_CASE = Pattern.compile("\\(\\?[a-zA-Z]*i");
  private static final java.util.regex.Pattern HEX =
      java.util.regex.Pattern.compile("\\\\x\\{0*(\\p{XDigit}{1,6})}");
  private static final Pattern UNFOLDABLE =
      Pattern.compile(
          "[\\x{1c80}-\\x{1c88}]|\\[.*[\\x00-\\x{1c7f}]-\\\\?[^\\x00-\\x{1c88}].*]",
          Pattern.DOTALL);

  private Regexes() {}

  /** The pattern, or a {@link UsageException} that says what is wrong with it. */
  public static Pattern compile(String regex) {
    if (regex.length() > LONGEST) {
      throw new UsageException("it is longer than " + LONGEST + " characters");
    }
    if (isTooLarge(regex)) {
      throw new UsageException(
          "its counted repeats add up to more than " + MOST_STEPS + " steps. Use * or +");
    }
    if (foldsForever(regex)) {
      throw new UsageException(
          "the engine cannot ignore case in a range that includes U+1C80. Use a class such as \\pL");
    }
    try {
      return Pattern.compile(regex);
    } catch (PatternSyntaxException e) {
      throw new UsageException(
          "\"%s\" cannot be used: %s. A valid example is (?i)release v\\d+"
              .formatted(regex, cause(e, regex)),
          e);
    }
  }

  private static String cause(PatternSyntaxException e, String regex) {
    String at = e.getPattern();
    String lacking;
    if (at.matches("\\\\[1-9k].*")) {
      lacking = "backreferences";
    } else if (at.matches("[*+?}].*\\+|\\{.*}\\+")) {
      lacking = "possessive quantifiers";
    } else if (!at.startsWith("(?") || e.getDescription().startsWith("missing")) {
      return e.getDescription();
    } else if (regex.contains("(?<=") || regex.contains("(?<!")) {
      lacking = "lookbehind";
    } else if (at.startsWith("(?=") || at.startsWith("(?!")) {
      lacking = "lookahead";
    } else {
      lacking = at.startsWith("(?>") ? "atomic groups" : at;
    }
    return "the linear-time engine has no " + lacking;
  }

  /** RE2/J never finishes folding the case of U+1C80 to U+1C88, which its tables lack. */
  private static boolean foldsForever(String regex) {
    if (!IGNORES_CASE.matcher(regex).find()) {
      return false;
    }
    String spelt =
        HEX.matcher(regex).replaceAll(code -> standIn(Integer.parseInt(code.group(1), 16)));
    return UNFOLDABLE.matcher(spelt).find();
  }

  private static String standIn(int code) {
    return Character.toString(Math.max('a', Math.min(code, 0x2000)));
  }

  /** RE2/J writes every counted repeat out, so a few nested ones would fill the heap. */
  private static boolean isTooLarge(String regex) {
    Deque<Long> groupStarts = new ArrayDeque<>();
    long steps = 0;
    long last = 0;
    for (Matcher token = TOKEN.matcher(regex); steps <= MOST_STEPS && token.find(); ) {
      String text = token.group();
      if (token.group(1) != null) {
        int times = Math.max(1, Integer.parseInt(token.group(token.group(2) == null ? 1 : 2)));
        steps += last * (times - 1);
        last *= times;
      } else if (text.equals("(")) {
        groupStarts.push(steps++);
      } else if (text.equals(")") && !groupStarts.isEmpty()) {
        last = steps - groupStarts.pop();
      } else if (text.startsWith("\\Q")) {
        steps += text.length();
        last = text.equals("\\Q\\E") ? last : 1;
      } else if (!text.startsWith("(?") && !"*+?".contains(text)) {
        last = 1;
        steps++;
      }
    }
    return steps > MOST_STEPS;
  }
}
