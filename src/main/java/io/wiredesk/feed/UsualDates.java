package io.wiredesk.feed;

import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A short cut for the two layouts that nearly all feeds use. It declines whatever is unusual. */
final class UsualDates {
  private static final String RFC_822 = "???, 00 ??? 0000 00:00:00 ";
  private static final String RFC_3339 = "0000-00-00T00:00:00";
  private static final String WEEKDAYS = "Mon,Tue,Wed,Thu,Fri,Sat,Sun,";
  private static final String MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec ";

  private UsualDates() {}

  /**
   * The instant, or null if the text needs a closer look.
   *
   * @throws java.time.DateTimeException for a day that the calendar lacks
   */
  static @Nullable Instant parse(String text) {
    char[] date = text.toCharArray();
    if (fits(date, 0, RFC_3339)) {
      return at(number(date, 0, 4), number(date, 5, 2), number(date, 8, 2), date, 11, 19);
    }
    if (fits(date, 0, RFC_822) && WEEKDAYS.contains(text.substring(0, 4))) {
      int month = MONTHS.indexOf(text.substring(8, 12));
      return month < 0
          ? null
          : at(number(date, 12, 4), month / 4 + 1, number(date, 5, 2), date, 17, 26);
    }
    return null;
  }

  private static @Nullable Instant at(
      int year, int month, int day, char[] date, int clock, int zone) {
    int offset = 0;
    int rest = date.length - zone;
    if ((rest == 5 && fits(date, zone, "?0000")) || (rest == 6 && fits(date, zone, "?00:00"))) {
      int hours = number(date, zone + 1, 2);
      int minutes = number(date, date.length - 2, 2);
      if ((date[zone] != '+' && date[zone] != '-') || hours > 14 || minutes > 59) {
        return null;
      }
      offset = (hours * 60 + minutes) * (date[zone] == '-' ? -1 : 1);
    } else if (!fits(date, zone, rest == 1 ? "Z" : "GMT") || rest > 3) {
      return null;
    }
    int hour = number(date, clock, 2);
    int minute = number(date, clock + 3, 2);
    int second = number(date, clock + 6, 2);
    if (year < 1000 || hour > 23 || minute > 59 || second > 59) {
      return null;
    }
    long days = LocalDate.of(year, month, day).toEpochDay();
    return Instant.ofEpochSecond(((days * 24 + hour) * 60 + minute - offset) * 60 + second);
  }

  /** In a layout, 0 stands for a digit and ? for anything. */
  private static boolean fits(char[] date, int from, String layout) {
    boolean fits = from + layout.length() <= date.length;
    for (int at = 0; fits && at < layout.length(); at++) {
      char wanted = layout.charAt(at);
      char found = date[from + at];
      fits = wanted == '0' ? found >= '0' && found <= '9' : wanted == '?' || wanted == found;
    }
    return fits;
  }

  private static int number(char[] date, int from, int digits) {
    int number = 0;
    for (int at = from; at < from + digits; at++) {
      number = number * 10 + date[at] - '0';
    }
    return number;
  }
}
