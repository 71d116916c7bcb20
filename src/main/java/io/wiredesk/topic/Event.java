package io.wiredesk.topic;

import java.util.Locale;
import java.util.regex.Pattern;

/** Kinds of happening that a title can report. Two kinds on one product are two stories. */
enum Event {
  SERIES(
      1,
      "(?:this|last|the) (?:week|month)(?:'s|’s| in\\b)|week(?:ly| in review| of\\b)|monthly|daily\\b"
          + "|digest|round-?up|newsletter|briefing|changelog|release notes|wöchentlich|wochenrückblick"
          + "|semanal|hebdo",
      "周报|周刊|日报|月报|週報|週刊|今週の|주간"),
  LAUNCH(
      2,
      "launch|unveil|introduc(?:es|ing)|announc|releas|debuts|ships\\b|now available|is here"
          + "|lanza|lança|lance\\b|presenta|dévoile|veröffentlicht|startet|запус|выпус",
      "发布|推出|發布|発表|発売|リリース|출시"),
  OUTAGE(
      4,
      "outage|downtime|(?:is|are|was|goes|went) (?:down|offline)\\b(?! \\d| to\\b)|down for\\b"
          + "|back online|post-?mortem|service disruption|degraded|ausfall|störung|panne\\b"
          + "|caída del servicio|sufre una caída|interrupción|fora do ar|сбой",
      "宕机|故障|中断|障害|장애"),
  SECURITY(
      8,
      "vulnerabilit|cve-\\d|security (?:flaw|advisory|hole|bug|incident)|data breach|zero-day"
          + "|sicherheitslücke|faille|vulnérabilit|vulnerabilidad|уязвим",
      "漏洞|脆弱性|취약점"),
  LAWSUIT(16, "lawsuit|sue[sd]\\b|verklagt|demanda a\\b", "起诉|提訴"),
  RECALL(32, "recall|rückruf", "召回|リコール"),
  LAYOFFS(64, "layoffs|lays off|job cuts|stellenabbau|despidos|licenciements", "裁员"),
  RETIREMENT(128, "deprecat|discontinu|sunsetting|end of (?:life|support)", "停止服务|提供終了");

  private static final int MENTIONED = 16; // the shift of the kinds that the opening only mentions
  private static final int OPENING_CHARS = 200;
  private static final int FIRST_EAST_ASIAN = 0x3000;
  private static final int TROUBLE = 0xFFFF & ~(SERIES.bit | LAUNCH.bit);

  private final int bit;
  private final Pattern words;
  private final Pattern unspaced;

  Event(int bit, String wordStarts, String unspaced) {
    this.bit = bit;
    this.words = Pattern.compile("(?<!\\p{L})(?:" + wordStarts + ")");
    this.unspaced = Pattern.compile(unspaced);
  }

  /** The kinds that an item reports, as bits. */
  static int in(String title, String text) {
    String opening = text.substring(0, Math.min(text.length(), OPENING_CHARS));
    return kinds(title, -1) | (kinds(opening, TROUBLE) << MENTIONED);
  }

  boolean isIn(int kinds) {
    return (kinds & bit) != 0;
  }

  /** Whether items that report these kinds answer different questions. */
  static boolean differ(int some, int others) {
    return reportsOtherTrouble(some, others) || reportsOtherTrouble(others, some);
  }

  private static boolean reportsOtherTrouble(int some, int others) {
    int unheardOf = some & TROUBLE & ~(others | (others >>> MENTIONED));
    boolean sharesTrouble = (some & others & TROUBLE) != 0;
    boolean otherHasKind = (others & (TROUBLE | LAUNCH.bit)) != 0;
    return !sharesTrouble && (OUTAGE.isIn(unheardOf) || (unheardOf != 0 && otherHasKind));
  }

  private static int kinds(String text, int wanted) {
    String lower = text.toLowerCase(Locale.ROOT);
    boolean eastAsian = lower.chars().anyMatch(letter -> letter >= FIRST_EAST_ASIAN);
    int kinds = 0;
    for (Event kind : values()) {
      kinds |=
          kind.isIn(wanted)
                  && (kind.words.matcher(lower).find()
                      || (eastAsian && kind.unspaced.matcher(lower).find()))
              ? kind.bit
              : 0;
    }
    return kinds;
  }
}
