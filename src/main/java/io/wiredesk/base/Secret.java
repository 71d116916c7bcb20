package io.wiredesk.base;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Configured text that may hold a secret.
 *
 * @param shown for logs, errors, payloads and storage: placeholders unexpanded, credentials masked
 * @param value for the request alone
 */
public record Secret(String shown, String value) {
  private static final Pattern MARK = Pattern.compile("\\{\\{[^{}]*+}}|\\*{3}");
  // A page number or a language that a placeholder gave would be found all over.
  public static final int SHORTEST = 6;

  /** Text that hides nothing. */
  public static Secret plain(String text) {
    return new Secret(text, text);
  }

  public boolean hidesSomething() {
    return !shown.equals(value);
  }

  /** Other text, such as a server's, with what a placeholder stands for replaced by it again. */
  public String hideIn(String text) {
    String hidden = text.replace(value, shown);
    for (Map.Entry<String, String> part : hidden().entrySet()) {
      hidden = hidden.replace(part.getKey(), part.getValue());
    }
    return hidden;
  }

  /** Each hidden part of the value, with what is shown for it. */
  public Map<String, String> hidden() {
    if (!hidesSomething()) {
      return Map.of();
    }
    Map<String, String> parts = new LinkedHashMap<>();
    int inShown = 0;
    int inValue = 0;
    for (Matcher mark = MARK.matcher(shown); mark.find(); inShown = mark.end()) {
      int start = inValue + mark.start() - inShown;
      String following = MARK.split(shown.substring(mark.end()), 2)[0];
      inValue = mark.end() == shown.length() ? value.length() : value.indexOf(following, start);
      if (inValue < start) {
        break;
      }
      if (inValue - start >= SHORTEST) {
        parts.putIfAbsent(value.substring(start, inValue), mark.group());
      }
    }
    return parts;
  }

  @Override
  public String toString() {
    return shown;
  }
}
