package io.wiredesk.feed;

import java.text.Normalizer;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The words of a date: month names, and weekdays and joining words, which add nothing. */
final class DateWords {
  /**
   * What a word can stand for.
   *
   * @param month 1 to 12; 0 for none; -1 when languages disagree
   */
  record Meaning(int month, boolean filler) {
    private Meaning or(Meaning other) {
      boolean agree = month == 0 || other.month == 0 || month == other.month;
      return new Meaning(agree ? (month == 0 ? other.month : month) : -1, filler || other.filler);
    }
  }

  private static final Meaning UNKNOWN = new Meaning(0, false);
  private static final Meaning FILLER = new Meaning(0, true);
  private static final Map<String, Meaning> ENGLISH = english();

  private DateWords() {}

  static Meaning find(String word) {
    Meaning english = ENGLISH.get(word.toLowerCase(Locale.ROOT));
    return english != null ? english : Foreign.WORDS.getOrDefault(Foreign.plain(word), UNKNOWN);
  }

  private static Map<String, Meaning> english() {
    Map<String, Meaning> words = new HashMap<>();
    for (Month month : Month.values()) {
      addShortened(words, month.name().toLowerCase(Locale.ROOT), 3, meaning(month));
    }
    for (DayOfWeek day : DayOfWeek.values()) {
      addShortened(words, day.name().toLowerCase(Locale.ROOT), 3, FILLER);
    }
    for (String word : List.of("t", "at", "on", "of", "the", "st", "nd", "rd", "th", "weds")) {
      words.put(word, FILLER);
    }
    words.put("mar", new Meaning(3, true)); // Tuesday in French, Italian and Spanish
    return words;
  }

  private static void addShortened(
      Map<String, Meaning> words, String name, int shortest, Meaning meaning) {
    for (int length = Math.min(shortest, name.length()); length <= name.length(); length++) {
      words.merge(name.substring(0, length), meaning, Meaning::or);
    }
  }

  private static Meaning meaning(Month month) {
    return new Meaning(month.getValue(), false);
  }

  /** Loaded on the first word that is not English, since the JDK's locale data is slow to read. */
  private static final class Foreign {
    private static final String LANGUAGES =
        "de de-AT fr es it pt nl sv da nb fi is pl cs sk sl hr hu ro bg ru uk sr el tr ca gl et lv"
            + " lt id ms he ar hi ja zh ko";
    private static final String JOINING =
        "de del a as la las le alle ore um uhr om kl klo er o feira h г года в р 年 月 日 년 월 일";
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}|\\.");
    static final Map<String, Meaning> WORDS = load();

    static String plain(String word) {
      String parts = Normalizer.normalize(word.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
      return ACCENTS.matcher(parts).replaceAll("").replace('ς', 'σ');
    }

    private static Map<String, Meaning> load() {
      Map<String, Meaning> names = new HashMap<>(Map.of("mrz", meaning(Month.MARCH)));
      Map<String, Meaning> shortened = new HashMap<>();
      for (String language : LANGUAGES.split(" ", -1)) {
        Locale locale = Locale.forLanguageTag(language);
        for (TextStyle style : List.of(TextStyle.FULL, TextStyle.SHORT)) {
          for (Month month : Month.values()) {
            for (TextStyle form : List.of(style, style.asStandalone())) {
              String name = plain(month.getDisplayName(form, locale));
              names.merge(name, meaning(month), Meaning::or);
              addShortened(shortened, name, 3, meaning(month));
            }
          }
          for (DayOfWeek day : DayOfWeek.values()) {
            String name = plain(day.getDisplayName(style, locale));
            names.merge(name, FILLER, Meaning::or);
            addShortened(shortened, name, 2, FILLER);
          }
        }
      }
      for (String word : JOINING.split(" ", -1)) {
        names.merge(plain(word), FILLER, Meaning::or);
      }
      shortened.forEach(
          (word, guess) ->
              names.merge(
                  word,
                  guess,
                  (exact, same) -> new Meaning(exact.month, exact.filler || same.filler)));
      return names;
    }
  }
}
