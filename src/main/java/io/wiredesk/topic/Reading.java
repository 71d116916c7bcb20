package io.wiredesk.topic;

import io.wiredesk.topic.Words.Word;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An item's title and the opening of its text, read into terms. */
public final class Reading {
  /** How much of a text is read. */
  public static final int TEXT_CHARS = 1000;

  private static final int TITLE_CHARS = 300;

  private static final int MOST_TERMS = 96;

  /** What news agencies put around a headline: "UPDATE 2-", "RPT-", "(1)". */
  private static final Pattern AGENCY_MARKS =
      Pattern.compile("^(?:(?:UPDATE|WRAPUP|RPT|REFILE|CORRECTED)(?: \\d{1,2})?-)+|\\s\\(\\d\\)$");

  private static final Pattern UNIT =
      Pattern.compile(
          "(?i)\\s?(?:[%€$£万亿億円元人名]|-year|(?:percent|pct|per cent|[mb]illion\\w*|trillion|mln|bln|bn"
              + "|magnitude|points?|times|years?|months?|days?|hours?)\\b)");
  private static final Pattern AMOUNT = Pattern.compile("(\\d+(?:\\.\\d+)?)([mbt]n?)?");
  private static final Pattern MILLIONS = Pattern.compile("(?i) (?:(?:m|b|tr)illion|[mb]ln)");
  private static final Pattern VERSION =
      Pattern.compile("(?i)v\\d.*|\\d+(?:\\.\\d+)+(?:-?(?:rc|beta|alpha).*)?");
  private static final Pattern SERIES =
      Pattern.compile(
          "(?i)(?:[#№第]|\\b(?:version|release|issue|edition|episode|week|part|vol|no|nr|ausgabe|folge"
              + "|semana|semaine|jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)\\.?)\\s?$");
  private static final Pattern QUESTION =
      Pattern.compile("(?i)^(?:why|how|what|who|will|is|can|does|are)\\b|\\?");
  private static final Set<String> MONTHS =
      Set.of(
          "january february march april june july august september october november december"
              .split(" "));

  private final String text;
  private final int titleEnd;
  private final boolean asks;
  private final List<Word> firstUses = new ArrayList<>();
  private final int[] terms = new int[MOST_TERMS];

  /** An open hash table of places, counted from 1. A decision looks up thousands of terms. */
  private final byte[] places = new byte[1024];

  private final Fingerprint fingerprint;

  /** Both are plain text, and either may be empty. */
  public Reading(String title, String summary) {
    String heading = AGENCY_MARKS.matcher(opening(title, TITLE_CHARS)).replaceAll("");
    this.text = heading + "\n" + opening(summary, TEXT_CHARS);
    this.titleEnd = heading.length();
    this.asks = QUESTION.matcher(heading).find();
    List<Word> words = Words.of(text);
    boolean titleCase = isTitleCase(words);
    for (int i = 0; i < words.size(); i++) {
      Word word = words.get(i);
      int term = Term.of(rounded(word), roles(words, i, titleCase));
      int place = placeOf(term);
      if (place >= 0) {
        terms[place] |= term | Term.REPEATED;
      } else if (firstUses.size() < MOST_TERMS) {
        terms[firstUses.size()] = term;
        firstUses.add(word);
        places[cellOf(term)] = (byte) firstUses.size();
      }
    }
    int events = Event.in(heading, text.substring(titleEnd));
    this.fingerprint =
        new Fingerprint(Arrays.copyOf(terms, firstUses.size()), spelling(words), events);
  }

  public Fingerprint fingerprint() {
    return fingerprint;
  }

  boolean hasSummary() {
    return text.length() > titleEnd + 1;
  }

  /** Whether the title asks or explains, and does not just report. */
  boolean asks() {
    return asks;
  }

  /** Where this text has the term among its own, or -1. */
  int placeOf(int term) {
    return places[cellOf(term)] - 1;
  }

  private int cellOf(int term) {
    int cell = Term.key(term) % places.length;
    while (places[cell] != 0 && Term.key(terms[places[cell] - 1]) != Term.key(term)) {
      cell = (cell + 1) % places.length;
    }
    return cell;
  }

  Word word(int place) {
    return firstUses.get(place);
  }

  /** The title, a line break, and the opening of the text. */
  String text() {
    return text;
  }

  private static String opening(String text, int chars) {
    String start = text.substring(0, Math.min(text.length(), chars));
    return Normalizer.normalize(start, Normalizer.Form.NFKC).strip();
  }

  private boolean isTitleCase(List<Word> words) {
    return words.stream()
        .filter(word -> word.start() < titleEnd && word.end() - word.start() > 4)
        .noneMatch(word -> Character.isLowerCase(text.charAt(word.start())));
  }

  private int roles(List<Word> words, int index, boolean titleCase) {
    Word word = words.get(index);
    boolean inTitle = word.start() < titleEnd;
    int roles = inTitle ? Term.TITLE : 0;
    if (Words.hasDigit(word.stem())) {
      return roles
          | Term.FIGURE
          | (inTitle && isEdition(words, index, titleCase) ? Term.EDITION : 0);
    }
    if (inTitle && MONTHS.contains(Words.plain(written(word)))) {
      roles |= Term.EDITION;
    }
    boolean capitalsTell = !(inTitle && titleCase) && !startsSentence(word);
    boolean name =
        Character.isUpperCase(text.charAt(Math.min(word.start() + 1, word.end() - 1)))
            || (capitalsTell && Character.isUpperCase(text.charAt(word.start())));
    boolean lower = Character.isLowerCase(text.charAt(word.start()));
    return roles | (name ? Term.NAME : lower ? Term.LOWER_CASE : 0);
  }

  /** Whether a figure names something, as in "iOS 17", and does not count it, as in "kills 17". */
  private boolean isEdition(List<Word> words, int index, boolean titleCase) {
    Word figure = words.get(index);
    int start = figure.start();
    if (followsCurrency(figure)
        || UNIT.matcher(text).region(figure.end(), text.length()).lookingAt()) {
      return false;
    }
    if (VERSION.matcher(written(figure)).matches()
        || Character.isLetter(text.charAt(start))
        || SERIES.matcher(text).region(Math.max(0, start - 10), start).find()) {
      return true;
    }
    if (index == 0 || start - words.get(index - 1).end() != 1) {
      return false;
    }
    String before = written(words.get(index - 1));
    boolean mayBeVerb = titleCase && index > 1 && (before.endsWith("s") || before.endsWith("ed"));
    return Words.hasDigit(before) || (!before.equals(Words.plain(before)) && !mayBeVerb);
  }

  /** Outlets round millions as they like: $3.27 bln, $3.3B and $3.3 billion are one figure. */
  private String rounded(Word word) {
    if (!Character.isDigit(word.stem().charAt(0))) {
      return word.stem();
    }
    Matcher amount = AMOUNT.matcher(word.stem());
    return amount.matches() && isMillions(word)
        ? new BigDecimal(amount.group(1))
            .round(new MathContext(2))
            .stripTrailingZeros()
            .toPlainString()
        : word.stem();
  }

  boolean isMillions(Word figure) {
    Matcher amount = AMOUNT.matcher(figure.stem());
    return (followsCurrency(figure) && amount.matches() && amount.group(2) != null)
        || MILLIONS.matcher(text).region(figure.end(), text.length()).lookingAt();
  }

  boolean followsCurrency(Word figure) {
    return figure.start() > 0
        && Character.getType(text.charAt(figure.start() - 1)) == Character.CURRENCY_SYMBOL;
  }

  private boolean startsSentence(Word word) {
    int at = word.start() - 1;
    while (at >= 0 && " \"'“‘«(".indexOf(text.charAt(at)) >= 0) {
      at--;
    }
    return at < 0 || ".!?:\n".indexOf(text.charAt(at)) >= 0;
  }

  String written(Word word) {
    return text.substring(word.start(), word.end());
  }

  private long[] spelling(List<Word> words) {
    long[] bits = new long[Fingerprint.SPELLING_WORDS];
    int run = 0;
    for (Word word : words) {
      for (int at = word.start(); at < Math.min(word.end(), titleEnd); at++) {
        run = ((run << 10) ^ Character.toLowerCase(text.charAt(at))) & 0x3FFFFFFF;
        int bit = (run * 0x9E3779B1) >>> 23;
        bits[bit >> 6] |= 1L << bit;
      }
    }
    return bits;
  }
}
