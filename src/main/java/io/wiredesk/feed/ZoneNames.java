package io.wiredesk.feed;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** Time zones as dates name them. */
final class ZoneNames {
  // The JDK reads "PST" as Los Angeles, an hour out in summer; a feed means the offset.
  private static final String NAMES =
      """
      Z Z UT UTC GMT WET
      -10 HST
      -09 AKST
      -08 PST AKDT
      -07 PDT MST
      -06 MDT CST
      -05 CDT EST COT PET
      -04 EDT AST
      -03:30 NST
      -03 ADT BRT ART UYT
      -02:30 NDT
      -02 BRST
      +01 BST CET MET MEZ WEST WAT
      +02 CEST MEST MESZ EET SAST CAT
      +03 EEST MSK EAT TRT IDT
      +04 MSD
      +05 PKT
      +05:45 NPT
      +07 WIB ICT
      +08 HKT SGT PHT MYT AWST WITA
      +09 JST KST
      +09:30 ACST
      +10 AEST
      +10:30 ACDT
      +11 AEDT
      +12 NZST
      +13 NZDT
      America/New_York ET
      America/Chicago CT
      America/Denver MT
      America/Los_Angeles PT
      """;
  private static final Map<String, String> ZONES = load();

  private ZoneNames() {}

  /**
   * The zone of this name, or null. A name that several zones share, such as IST or CST, means
   * {@code local} when that is one of them.
   *
   * @throws java.time.DateTimeException for an unknown region
   */
  static @Nullable ZoneId find(String name, ZoneId local) {
    if (name.indexOf('/') > 0) {
      return ZoneId.of(name);
    }
    String upper = name.toUpperCase(Locale.ROOT);
    if (!(local instanceof ZoneOffset) && isShared(upper)) {
      TimeZone zone = TimeZone.getTimeZone(local);
      for (boolean summer : new boolean[] {false, true}) {
        if (zone.getDisplayName(summer, TimeZone.SHORT, Locale.US).equals(upper)) {
          int shift = summer ? zone.getDSTSavings() : 0;
          return ZoneOffset.ofTotalSeconds((zone.getRawOffset() + shift) / 1000);
        }
      }
    }
    String id = ZONES.get(upper);
    return id == null ? null : ZoneId.of(id);
  }

  private static boolean isShared(String name) {
    return name.length() == 3 && name.endsWith("ST");
  }

  private static Map<String, String> load() {
    Map<String, String> zones = new HashMap<>();
    for (String line : NAMES.strip().split("\n", -1)) {
      String[] words = line.split(" ", -1);
      for (int i = 1; i < words.length; i++) {
        zones.put(words[i], words[0]);
      }
    }
    return zones;
  }
}
