package io.wiredesk.topic;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.cjk.CJKBigramFilter;
import org.apache.lucene.analysis.core.DecimalDigitFilter;
import org.apache.lucene.analysis.en.EnglishPossessiveFilter;
import org.apache.lucene.analysis.en.PorterStemFilter;
import org.apache.lucene.analysis.fr.FrenchAnalyzer;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.apache.lucene.analysis.util.ElisionFilter;

/** Cuts text of any language into stems. Scripts without spaces give overlapping pieces. */
final class Words {
  /** A stem, and where its word stands in the text. */
  record Word(String stem, int start, int end) {}

  /** Cutting stems short serves as a stemmer for every language that inflects at the end. */
  private static final int STEM_LENGTH = 5;

  private static final int PIECE_LENGTH = 3;
  private static final String UNSPACED =
      StandardTokenizer.TOKEN_TYPES[StandardTokenizer.SOUTHEAST_ASIAN];
  private static final List<String> LANGUAGES =
      List.of(
          "english", "german", "french", "spanish", "portuguese", "italian", "dutch", "russian");

  /** Each function word, with a bit for each language that has it. */
  private static final Map<String, Integer> FUNCTION_WORDS = functionWords();

  private static final Analyzer ANALYZER =
      new Analyzer() {
        @Override
        protected TokenStreamComponents createComponents(String field) {
          Tokenizer source = new StandardTokenizer();
          TokenStream words = new LowerCaseFilter(new CJKBigramFilter(source));
          words = new ElisionFilter(words, FrenchAnalyzer.DEFAULT_ARTICLES);
          words = new DecimalDigitFilter(new EnglishPossessiveFilter(words));
          return new TokenStreamComponents(
              source, new PorterStemFilter(new ASCIIFoldingFilter(words)));
        }
      };

  private Words() {}

  /** The words of a text, without the function words of the language that it seems to be in. */
  static List<Word> of(String text) {
    List<Word> words = all(text);
    int[] languages = new int[words.size()];
    int[] votes = new int[LANGUAGES.size()];
    votes[0] = 1; // one "war" or "die" does not make a headline German
    for (int i = 0; i < languages.length; i++) {
      String written = text.substring(words.get(i).start(), words.get(i).end());
      languages[i] = isAcronym(written) ? 0 : FUNCTION_WORDS.getOrDefault(plain(written), 0);
      for (int language = 0; language < votes.length; language++) {
        votes[language] += (languages[i] >> language) & 1;
      }
    }
    int likeliest = 0;
    for (int language = 1; language < votes.length; language++) {
      likeliest = votes[language] > votes[likeliest] ? language : likeliest;
    }
    List<Word> kept = new ArrayList<>();
    for (int i = 0; i < languages.length; i++) {
      if (((languages[i] >> likeliest) & 1) == 0) {
        kept.add(words.get(i));
      }
    }
    return kept;
  }

  static String plain(String written) {
    return written.toLowerCase(Locale.ROOT).replace('’', '\'');
  }

  static boolean hasDigit(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (Character.isDigit(word.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isAcronym(String word) {
    return word.length() > 1 && Character.isUpperCase(word.charAt(word.length() - 1));
  }

  private static List<Word> all(String text) {
    List<Word> words = new ArrayList<>();
    try (TokenStream stream = ANALYZER.tokenStream("", text)) {
      CharTermAttribute term = stream.addAttribute(CharTermAttribute.class);
      OffsetAttribute place = stream.addAttribute(OffsetAttribute.class);
      TypeAttribute type = stream.addAttribute(TypeAttribute.class);
      stream.reset();
      while (stream.incrementToken()) {
        int end = place.endOffset();
        if (type.type().equals(UNSPACED) && term.length() > PIECE_LENGTH) {
          for (int at = place.startOffset(); at + PIECE_LENGTH <= end; at++) {
            words.add(new Word(text.substring(at, at + PIECE_LENGTH), at, at + PIECE_LENGTH));
          }
        } else {
          String stem = stem(term.toString());
          if (!stem.isEmpty()) {
            words.add(new Word(stem, place.startOffset(), end));
          }
        }
      }
      stream.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return words;
  }

  private static String stem(String word) {
    if (!hasDigit(word)) {
      String letters = word.replace(".", "");
      return letters.substring(0, Math.min(letters.length(), STEM_LENGTH));
    }
    String figure = word.replace(",", "");
    while (figure.endsWith(".0") || figure.endsWith(".00")) {
      figure = figure.substring(0, figure.lastIndexOf('.'));
    }
    return figure.length() > 1 && figure.charAt(0) == 'v' && Character.isDigit(figure.charAt(1))
        ? figure.substring(1)
        : figure;
  }

  private static Map<String, Integer> functionWords() {
    Map<String, Integer> words = new HashMap<>();
    for (int language = 0; language < LANGUAGES.size(); language++) {
      String file = LANGUAGES.get(language) + "_stop.txt";
      try (InputStream list = SnowballFilter.class.getResourceAsStream(file)) {
        for (Object word : WordlistLoader.getSnowballWordSet(list, UTF_8)) {
          words.merge(new String((char[]) word), 1 << language, (a, b) -> a | b);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    words.remove("not"); // it turns a headline round
    return words;
  }
}
