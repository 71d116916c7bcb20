package io.wiredesk.desk.evidence;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A number, price or date in a text. Spellings of one figure share a value, so "$1.5bn" equals
 * "1,500 million dollars" and "Nov. 3" equals "3 November".
 *
 * @param shown as the text wrote it
 * @param unit a currency, {@code %}, a measure, {@code date}, or empty
 */
public record Figure(String shown, String value, String unit) {
  private static final List<String> COUNTS =
      List.of(
          "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
              .split(" ", -1));
  private static final List<String> TENS =
      List.of("thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety");
  private static final Map<String, Integer> SCALES =
      Map.ofEntries(
          Map.entry("hundred", 2),
          Map.entry("thousand", 3),
          Map.entry("k", 3),
          Map.entry("万", 4),
          Map.entry("million", 6),
          Map.entry("millionen", 6),
          Map.entry("millones", 6),
          Map.entry("m", 6),
          Map.entry("億", 8),
          Map.entry("亿", 8),
          Map.entry("billion", 9),
          Map.entry("milliarden", 9),
          Map.entry("bn", 9),
          Map.entry("trillion", 12));
  private static final Map<String, String> UNITS =
      Map.of(
          "dollar",
          "$",
          "usd",
          "$",
          "euro",
          "€",
          "eur",
          "€",
          "gbp",
          "£",
          "円",
          "¥",
          "percent",
          "%",
          "per cent",
          "%",
          "prozent",
          "%");
  private static final String MONTH =
      "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
          + "|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)(?!\\p{L})";
  private static final String DAY = "(?:st|nd|rd|th)?(?![\\p{L}\\d]|[.,]\\d)";
  private static final Pattern FIGURE =
      Pattern.compile(
          "(?:(?=[\\p{Nd}\\p{Sc}])|(?<![a-zA-Z])(?=[A-Zefnst]))(?:(?<month>"
              + MONTH
              + ")(?:\\.? (?<day>\\d{1,2})"
              + DAY
              + ")?"
              + "|(?<dayFirst>\\d{1,2})"
              + DAY
              + "\\.? (?:of )?(?<monthLast>"
              + MONTH
              + ")"
              + "|(?<weekday>(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)"
              + "|(?i:(?<currency>\\p{Sc} ?)?"
              + "(?:(?<digits>\\p{Nd}{1,30}(?:[.,]\\p{Nd}{1,30}| \\d{3}(?!\\d)){0,10})"
              + "|(?<!\\p{L})(?<word>"
              + String.join("|", COUNTS)
              + "|"
              + String.join("|", TENS)
              + ")(?!\\p{L}))"
              + "(?: ?(?<scale>[万億亿]|(?:hundred|thousand|million(?:en)?|millones|billion|milliarden|trillion|bn|(?<! )[km])(?!\\p{L})))?"
              + "(?:[ -]?(?<unit>[%円€]|(?:dollar|usd|euro?|gbp|per ?cent|prozent|[kmgt]b|km|kg|mile"
              + "|second|minute|hour|day|week|month|year)(?=s?(?!\\p{L})))s?)?))");
  private static final Pattern GROUPED =
      Pattern.compile("[1-9]\\d{0,2}([., ])\\d{3}(?:\\1\\d{3})*(?:(?!\\1)[.,]\\d+)?");
  private static final Pattern DECIMAL = Pattern.compile("\\d+(?:\\.\\d+)?");

  /** The figures of a text, in order. */
  public static List<Figure> in(String text) {
    List<Figure> figures = new ArrayList<>();
    Matcher found = FIGURE.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC));
    while (found.find()) {
      if (found.group("month") != null) {
        // A sentence may open with "May" and name no month.
        if (found.start() > 0 || !found.group().equals("May")) {
          figures.add(date(found.group(), found.group("month"), found.group("day")));
        }
      } else if (found.group("monthLast") != null) {
        figures.add(date(found.group(), found.group("monthLast"), found.group("dayFirst")));
      } else if (found.group("weekday") != null) {
        figures.add(new Figure(found.group(), found.group(), "date"));
      } else {
        figures.add(number(found));
      }
    }
    return figures;
  }

  /** Every key under which a text supports a figure: "$5" supports "5", and "Nov. 3" "November". */
  public static Set<String> supportedBy(String text) {
    Set<String> keys = new TreeSet<>();
    for (Figure figure : in(text)) {
      keys.add(figure.key());
      keys.add(figure.isDate() ? figure.value.replaceFirst(" \\d+", "") + "date" : figure.value);
    }
    return keys;
  }

  public String key() {
    return value + unit;
  }

  public boolean isDate() {
    return unit.equals("date");
  }

  public boolean isPrice() {
    return unit.length() == 1 && Character.getType(unit.charAt(0)) == Character.CURRENCY_SYMBOL;
  }

  private static Figure date(String shown, String month, @Nullable String day) {
    String value = month.substring(0, 3) + (day == null ? "" : " " + Integer.parseInt(day));
    return new Figure(shown, value, "date");
  }

  private static Figure number(Matcher found) {
    String value =
        found.group("word") == null ? digits(found.group("digits")) : spelled(lower(found, "word"));
    String unit = lower(found, found.group("currency") != null ? "currency" : "unit");
    int scale = SCALES.getOrDefault(lower(found, "scale"), 0);
    // Trailing zeros matter in version 1.10, and not in $1.10.
    if (DECIMAL.matcher(value).matches() && (scale > 0 || !unit.isEmpty())) {
      value = new BigDecimal(value).scaleByPowerOfTen(scale).stripTrailingZeros().toPlainString();
    }
    return new Figure(found.group(), value, UNITS.getOrDefault(unit, unit));
  }

  private static String digits(String written) {
    StringBuilder ascii = new StringBuilder();
    written
        .codePoints()
        .forEach(
            c -> ascii.appendCodePoint(Character.isDigit(c) ? '0' + Character.digit(c, 10) : c));
    Matcher grouped = GROUPED.matcher(ascii);
    String number =
        grouped.matches() ? ascii.toString().replace(grouped.group(1), "") : ascii.toString();
    return number.replace(',', '.');
  }

  private static String spelled(String word) {
    return String.valueOf(
        COUNTS.contains(word) ? COUNTS.indexOf(word) + 2 : TENS.indexOf(word) * 10 + 30);
  }

  private static String lower(Matcher found, String group) {
    String text = found.group(group);
    return text == null ? "" : text.strip().toLowerCase(Locale.ROOT);
  }
}
