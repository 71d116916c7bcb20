package io.wiredesk.feed;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Tue, 14 Jul 2026 13:00:00 PST                          | 2026-07-14T21:00:00Z
      Tue, 03 Mar 2026 15:00:00 GMT+7                        | 2026-03-03T08:00:00Z
      Tue, 14 Jul 2026 20:00:00 America/Los_Angeles          | 2026-07-15T03:00:00Z
      Tue, 14 Jul 2026 20:00:00 Etc/GMT+5                    | 2026-07-15T01:00:00Z
      Tuesday, 3-Mar-26 10:00 EST                            | 2026-03-03T15:00:00Z
      Mon, 3 Mar 99 10:00 +0530 IST                          | 1999-03-03T04:30:00Z
      Tue Mar 03 2026 10:00:00 GMT+0100 (Central European)   | 2026-03-03T09:00:00Z
      Tue Mar  3 10:00:00 CET 2026                           | 2026-03-03T09:00:00Z
      March 3rd, 2026 at 12:05 a.m. ET                       | 2026-03-03T05:05:00Z
      Sept 3, 2026 5pm                                       | 2026-09-03T17:00:00Z
      3/4/2026 12:05:09 PM                                   | 2026-03-04T12:05:09Z
      Wed, 03/04/2026 - 10:00                                | 2026-03-04T10:00:00Z
      25/04/2026                                             | 2026-04-25T00:00:00Z
      03.04.2026 10:00 MESZ                                  | 2026-04-03T08:00:00Z
      Di, 03 Mär 2026 10:00:00 +0100                         | 2026-03-03T09:00:00Z
      mar., 3 févr. 2026 à 10h30                             | 2026-02-03T10:30:00Z
      Seg, 24 Set 2018 19:42:40 -0300                        | 2018-09-24T22:42:40Z
      2026年3月4日(水) 10:00 JST                               | 2026-03-04T01:00:00Z
      2026-03-04 오후 3:00:00                                 | 2026-03-04T15:00:00Z
      2026-03-04t10:00:00.123456789012z                      | 2026-03-04T10:00:00.123456789Z
      2026-03-04T10:00+01:00[Europe/Paris]                   | 2026-03-04T09:00:00Z
      2026-03-04-05:00                                       | 2026-03-04T05:00:00Z
      20260304T100000Z                                       | 2026-03-04T10:00:00Z
      2026-03-04T24:00:00Z                                   | 2026-03-05T00:00:00Z
      2016-12-31T23:59:60Z                                   | 2016-12-31T23:59:59Z
      1772618400                                             | 2026-03-04T10:00:00Z
      """)
  void datesAreReadAsFeedsWriteThem(String written, Instant expected) {
    assertThat(Dates.parse(written, ZoneOffset.UTC)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "sometime soon",
        "2 days ago",
        "2026",
        "2026-03",
        "March 2026",
        "3 March 10:00",
        "03/04/2026",
        "Tue, 31 Jun 2026 10:00:00 GMT",
        "2026-02-30T10:00:00Z",
        "2026-03-04T25:00:00Z",
        "3 Mar 2026 10:00 IST",
        "3 Mar 2026 10:00 XYZ",
        "3 Mar 2026 10:00 Mars/Base",
        "3 Mar 2026 10:00 +9900",
        "3 Mar 2026 13:00 AM",
        "before 3 Mar 2026",
        "3 Mar 2026 10:00 EST PST",
        "Mon, 01 Jan 0001 00:00:00 +0000"
      })
  void whatWouldBeAGuessIsNoDate(String written) {
    assertThat(Dates.parse(written, ZoneOffset.UTC)).isNull();
  }

  @Test
  void theConfiguredZoneFillsInAMissingOrSharedName() {
    ZoneId india = ZoneId.of("Asia/Kolkata");

    assertThat(Dates.parse("3 Mar 2026 10:00", india)).isEqualTo("2026-03-03T04:30:00Z");
    assertThat(Dates.parse("3 Mar 2026 10:00 IST", india)).isEqualTo("2026-03-03T04:30:00Z");
    assertThat(Dates.parse("3 Mar 2026 10:00 GMT", india)).isEqualTo("2026-03-03T10:00:00Z");
    assertThat(Dates.parse("3 Mar 2026 10:00 CST", ZoneId.of("Asia/Shanghai")))
        .isEqualTo("2026-03-03T02:00:00Z");
  }

  @Property(seed = "1", tries = 500)
  void anyInstantSurvivesEveryLayout(
      @ForAll("instants") Instant instant,
      @ForAll @IntRange(min = -48, max = 56) int quarterHours,
      @ForAll("layouts") String layout) {
    String written =
        DateTimeFormatter.ofPattern(layout, Locale.US)
            .format(instant.atOffset(ZoneOffset.ofTotalSeconds(quarterHours * 900)));

    assertThat(Dates.parse(written, ZoneId.of("Asia/Tokyo"))).as(written).isEqualTo(instant);
  }

  @Property(seed = "2", tries = 1000)
  void namesAreReadInOtherLanguages(
      @ForAll("instants") Instant instant,
      @ForAll("languages") Locale language,
      @ForAll boolean full) {
    String layout = (full ? "EEEE, d MMMM" : "EEE, dd MMM") + " yyyy HH:mm:ss Z";
    String written =
        DateTimeFormatter.ofPattern(layout, language).format(instant.atOffset(ZoneOffset.UTC));

    assertThat(Dates.parse(written, ZoneOffset.UTC)).as(written).isEqualTo(instant);
  }

  @Provide
  Arbitrary<Instant> instants() {
    return Arbitraries.longs().between(0, 2_500_000_000L).map(Instant::ofEpochSecond);
  }

  @Provide
  Arbitrary<String> layouts() {
    return Arbitraries.of(
        "EEE, dd MMM yyyy HH:mm:ss Z",
        "EEEE, d MMMM yy H:mm:ss O",
        "EEE MMM d HH:mm:ss Z yyyy",
        "MMM d, yyyy h:mm:ss a XXX",
        "M/d/yyyy h:mm:ss a Z",
        "dd.MM.yyyy HH:mm:ss XX",
        "yyyy-MM-dd'T'HH:mm:ssXXX",
        "yyyy-MM-dd HH:mm:ss.SSS X",
        "yyyyMMdd'T'HHmmssXX");
  }

  @Provide
  Arbitrary<Locale> languages() {
    return Arbitraries.of("de fr es it pt nl sv da nb fi pl cs hu ro ru uk el tr id".split(" "))
        .map(Locale::forLanguageTag);
  }
}
