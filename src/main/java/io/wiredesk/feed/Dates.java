package io.wiredesk.feed;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads dates as feeds write them. The clock and offset are taken out first; every word and number
 * that remains must then have exactly one meaning, or there is no date.
 */
public final class Dates {
  private static final int LONGEST = 120;
  private static final Pattern EPOCH = Pattern.compile("1\\d{9}(\\d{3})?");
  private static final Pattern COMPACT =
      Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)(?:T?(\\d\\d):?(\\d\\d):?(\\d\\d)?)?(?!\\d)");
  private static final Pattern DAY_WITH_OFFSET =
      Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)([+-]\\d\\d:\\d\\d)");
  private static final Pattern CLOCK =
      Pattern.compile(
          "(?<![\\d+:])(\\d\\d?)(?:[:h](\\d\\d)|(?= ?[AaPp]\\.?[Mm]\\b))"
              + "(?::(\\d\\d?)(?:[.,](\\d{1,9})\\d*)?)?(?![\\d:])"
              + "(?: ?([AaPp])\\.? ?[Mm](?![A-Za-z]))?");
  private static final Pattern HALF_DAY_FIRST =
      Pattern.compile("(?:(오전|午前|上午)|오후|午後|下午) ?(\\d[\\d:]*)");
  private static final Pattern OFFSET =
      Pattern.compile("(?:^|(?<=[ TCZ]))(?<!/GMT)([+\\-−])(\\d\\d?)(?::?(\\d\\d))?(?![\\d:])");
  private static final Pattern COMMENT = Pattern.compile("\\(.*\\)|\\[.*]");
  private static final Pattern TOKEN =
      Pattern.compile("\\d+|[A-Z][A-Za-z]+/[A-Za-z][\\w/+-]*|[\\p{L}\\p{M}]+|\\+");

  private final ZoneId fallback;
  private final List<String> numbers = new ArrayList<>(3);
  private int month;
  private boolean monthMayBeWeekday;
  private @Nullable ZoneId zone;
  private boolean hasOffset;
  private boolean twelveHour;

  private Dates(ZoneId fallback) {
    this.fallback = fallback;
  }

  /**
   * The instant, or null if the text names none or several. {@code zone} fills in a missing one.
   */
  public static @Nullable Instant parse(String text, ZoneId zone) {
    if (text.length() > LONGEST) {
      return null;
    }
    try {
      Instant usual = UsualDates.parse(text);
      return usual != null ? usual : unusual(text, zone);
    } catch (DateTimeException unreadable) {
      return null;
    }
  }

  private static Instant unusual(String text, ZoneId zone) {
    String date = References.fold(text.replace('\u00a0', ' ').replace('\u202f', ' '));
    if (EPOCH.matcher(date).matches()) {
      return Instant.ofEpochMilli(Long.parseLong(date) * (date.length() == 10 ? 1000 : 1));
    }
    return new Dates(zone).read(spelledOut(date));
  }

  /** Gives the short forms of ISO 8601 their separators and clock, and puts AM or PM last. */
  private static String spelledOut(String date) {
    Matcher day = DAY_WITH_OFFSET.matcher(date);
    if (day.matches()) {
      return day.group(1) + " 00:00" + day.group(2);
    }
    Matcher half = HALF_DAY_FIRST.matcher(date);
    if (half.find()) {
      return half.replaceFirst(half.group(1) == null ? " $2 PM" : " $2 AM");
    }
    Matcher compact = COMPACT.matcher(date);
    if (!compact.lookingAt()) {
      return date;
    }
    String seconds = compact.group(6) == null ? "" : ":$6";
    return compact.replaceFirst("$1-$2-$3" + (compact.group(4) == null ? "" : " $4:$5" + seconds));
  }

  private Instant read(String date) {
    Matcher clock = CLOCK.matcher(date);
    boolean timed = clock.find();
    int tail = timed ? clock.end() : date.lastIndexOf(' ') + 1;
    String before = date.substring(0, timed ? clock.start() : tail);
    Matcher token = TOKEN.matcher(before + " " + withoutOffset(date.substring(tail)));
    for (boolean first = true; token.find(); first = false) {
      take(token.group(), first);
    }
    twelveHour = timed && clock.group(5) != null;
    LocalDate day = day(date);
    if (day.getYear() < 1000) {
      throw new DateTimeException("year 1 is how some generators say that there is no date");
    }
    LocalDateTime local = timed ? at(day, clock) : day.atStartOfDay();
    return local.atZone(zone == null ? fallback : zone).toInstant();
  }

  private String withoutOffset(String tail) {
    Matcher offset = OFFSET.matcher(tail);
    if (!offset.find()) {
      return tail;
    }
    int sign = offset.group(1).equals("+") ? 1 : -1;
    zone = ZoneOffset.ofHoursMinutes(sign * number(offset, 2), sign * number(offset, 3));
    hasOffset = true;
    String rest = tail.substring(0, offset.start()) + " " + tail.substring(offset.end());
    return COMMENT.matcher(rest).replaceAll("");
  }

  private void take(String token, boolean first) {
    if (token.charAt(0) >= '0' && token.charAt(0) <= '9') {
      if (token.length() > 4) {
        throw new DateTimeException("too long for a day, month or year");
      }
      numbers.add(token);
      return;
    }
    ZoneId named = first || numbers.isEmpty() ? null : ZoneNames.find(token, fallback);
    if (named != null) {
      if (zone != null && !hasOffset && !zone.equals(named)) {
        throw new DateTimeException("two zones");
      }
      zone = hasOffset ? zone : named;
      return;
    }
    DateWords.Meaning word = DateWords.find(token);
    if (word.month() > 0 && (month == 0 || monthMayBeWeekday)) {
      month = word.month();
      monthMayBeWeekday = first && word.filler(); // "mar" is also Tuesday
    } else if (!word.filler() && !(hasOffset && token.matches("[A-Z]{2,5}"))) {
      throw new DateTimeException("unknown word");
    }
  }

  private LocalDate day(String date) {
    if (month > 0 && numbers.size() == 2) {
      int year = numbers.get(0).length() == 4 ? 0 : 1;
      return LocalDate.of(year(year), month, number(1 - year));
    }
    if (numbers.size() != 3 || (month > 0 && !monthMayBeWeekday)) {
      throw new DateTimeException("not a day, a month and a year");
    }
    if (numbers.get(0).length() == 4) {
      return LocalDate.of(year(0), number(1), number(2));
    }
    int first = number(0);
    int second = number(1);
    boolean dotted = date.contains(numbers.get(0) + ".");
    boolean fullYear = numbers.get(2).length() == 4;
    if (second <= 12 && (dotted || (fullYear && (first > 12 || first == second)))) {
      return LocalDate.of(year(2), second, first);
    }
    if (twelveHour || (second > 12 && (fullYear || date.contains("/")))) {
      return LocalDate.of(year(2), first, second);
    }
    LocalDate dayFirst = LocalDate.of(year(2), second, first);
    LocalDate monthFirst = LocalDate.of(year(2), first, second);
    if (isOnNamedWeekday(dayFirst, date) == isOnNamedWeekday(monthFirst, date)) {
      throw new DateTimeException("the day or the month may come first");
    }
    return isOnNamedWeekday(dayFirst, date) ? dayFirst : monthFirst;
  }

  private static boolean isOnNamedWeekday(LocalDate day, String date) {
    return date.regionMatches(true, 0, day.getDayOfWeek().name(), 0, 3);
  }

  private LocalDateTime at(LocalDate day, Matcher clock) {
    int hour = number(clock, 1);
    int minute = number(clock, 2);
    int second = number(clock, 3);
    if (twelveHour) {
      boolean afternoon = clock.group(5).equalsIgnoreCase("p");
      if (hour > 12 && !afternoon) {
        throw new DateTimeException("not an hour of the morning");
      }
      hour = hour > 12 ? hour : hour % 12 + (afternoon ? 12 : 0);
    }
    if (hour == 24 && minute == 0 && second == 0) {
      return day.plusDays(1).atStartOfDay();
    }
    String fraction = clock.group(4);
    int nanos = fraction == null ? 0 : Integer.parseInt((fraction + "00000000").substring(0, 9));
    return day.atTime(hour, minute, second == 60 ? 59 : second, nanos);
  }

  /** Two-digit years follow RFC 5322. */
  private int year(int index) {
    int year = number(index);
    return numbers.get(index).length() != 2 ? year : year + (year < 50 ? 2000 : 1900);
  }

  private int number(int index) {
    return Integer.parseInt(numbers.get(index));
  }

  private static int number(Matcher match, int group) {
    String digits = match.group(group);
    return digits == null ? 0 : Integer.parseInt(digits);
  }
}
