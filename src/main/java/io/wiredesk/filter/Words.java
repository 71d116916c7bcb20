package io.wiredesk.filter;

import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.jspecify.annotations.Nullable;

/** An any-of list of words or phrases, matched without regard to case and accents. */
final class Words {
  private static final int LONGEST_WHOLE_WORD = 3;
  // Korean has spaces, but joins its particles and compounds to the word.
  private static final Set<UnicodeScript> UNSPACED =
      EnumSet.of(
          UnicodeScript.HAN,
          UnicodeScript.HIRAGANA,
          UnicodeScript.KATAKANA,
          UnicodeScript.HANGUL,
          UnicodeScript.THAI,
          UnicodeScript.LAO,
          UnicodeScript.KHMER,
          UnicodeScript.MYANMAR,
          UnicodeScript.TIBETAN);

  private record Word(String written, String folded, boolean opensWord, boolean closesWord) {}

  private final List<Word> words;

  Words(List<String> written) {
    words = written.stream().map(Words::word).filter(word -> !word.folded.isEmpty()).toList();
  }

  private static Word word(String written) {
    String folded = fold(written).strip();
    if (folded.isEmpty()) {
      return new Word(written, folded, false, false);
    }
    boolean brief = folded.codePointCount(0, folded.length()) <= LONGEST_WHOLE_WORD;
    return new Word(
        written,
        folded,
        joins(folded.codePointAt(0)),
        brief && joins(folded.codePointBefore(folded.length())));
  }

  boolean isEmpty() {
    return words.isEmpty();
  }

  /** The first word, as written, that occurs in this {@link #fold folded} text. */
  @Nullable String findIn(String text) {
    for (Word word : words) {
      for (int at = text.indexOf(word.folded); at >= 0; at = text.indexOf(word.folded, at + 1)) {
        int end = at + word.folded.length();
        if (!(word.opensWord && at > 0 && joins(text.codePointBefore(at)))
            && !(word.closesWord && end < text.length() && joins(text.codePointAt(end)))) {
          return word.written;
        }
      }
    }
    return null;
  }

  @Override
  public String toString() {
    return String.join(", ", words.stream().map(Word::written).toList());
  }

  /** Whether this character makes one word with a letter beside it. */
  private static boolean joins(int c) {
    if (c < 0x80) {
      return Character.isLetterOrDigit(c);
    }
    int type = Character.getType(c);
    boolean vowelSign =
        type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    boolean kanaLengthMark = c == 'ー';
    return (Character.isLetterOrDigit(c) || vowelSign)
        && !kanaLengthMark
        && !UNSPACED.contains(UnicodeScript.of(c));
  }

  /** The text in lower case, without accents or invisible characters, and with single spaces. */
  static String fold(String text) {
    char[] in = Normalizer.normalize(text.replace('™', ' '), Normalizer.Form.NFKD).toCharArray();
    char[] plain = new char[4];
    StringBuilder out = new StringBuilder(in.length);
    for (int at = 0; at < in.length; at++) {
      char c = in[at];
      if (Character.isWhitespace(c)) {
        if (!out.isEmpty() && out.charAt(out.length() - 1) != ' ') {
          out.append(' ');
        }
      } else if (c < 0x80) {
        out.append(Character.toLowerCase(c));
      } else if (!isIgnored(c)) {
        int length = ASCIIFoldingFilter.foldToASCII(in, at, plain, 0, 1);
        for (int i = 0; i < length; i++) {
          out.append(Character.toLowerCase(Character.toUpperCase(plain[i])));
        }
      }
    }
    return Normalizer.normalize(out, Normalizer.Form.NFC); // rejoins Hangul and voiced kana
  }

  /**
   * Accents, and the optional vowels of Hebrew and Arabic. Other scripts spell with their marks.
   */
  private static boolean isIgnored(char c) {
    int type = Character.getType(c);
    return type == Character.FORMAT
        || (type == Character.NON_SPACING_MARK && (c < 0x0700 || c >= 0xfe00));
  }
}
