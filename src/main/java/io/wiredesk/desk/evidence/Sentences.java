package io.wiredesk.desk.evidence;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts a paragraph into sentences, each a verbatim stretch of it. The JDK's break iterator cuts
 * after "Gov." and "Nov.", which would turn a quote into a fragment.
 */
public final class Sentences {
  private static final Pattern END =
      Pattern.compile(
          "[.!?…؟।۔։።]++[\"'”’“»)\\]]*+(?:\\[\\d{1,3}])*+(?<! \\p{Lu}!)(?= [^\\p{Ll}—–(-]| \\(\\p{Lu}\\p{Ll})|[。！？]++[」』”）]*+(?![とっ])"
              + "|(?<=["
              + Words.UNPUNCTUATED
              + "])(?= ["
              + Words.UNPUNCTUATED
              + "])");
  private static final Pattern SHORT_FORM = Pattern.compile("\\p{L}|(?:\\p{L}{1,2}\\.)+\\p{L}");
  private static final Pattern ORDINAL = Pattern.compile("\\d{1,2}");
  private static final Pattern CAPITALS = Pattern.compile("\\p{Lu}{2}\\. \\p{Lu}{4}");
  private static final Pattern OPENER =
      Pattern.compile(" [\"“]?(?:The|It|He|She|They|We|This|That|But|In|A|An|If|Its|Our) ");
  private static final Set<String> ABBREVIATIONS =
      Set.of(
          """
          mr mrs ms dr prof st mt ft jr sr sra gov sen rep gen lt col sgt capt cmdr adm maj rev \
          pres supt det inc corp co ltd bros dept univ ave blvd vs no nos vol fig approx est jan \
          feb aug sep sept oct okt nov dec dez apr jun jul calif fla mass mich minn pa va wash ariz \
          colo conn ga ky md nev okla tenn wis bzw ca nr mio mrd ggf inkl evtl sog vgl abs str \
          mme mlle sig dott av dra ул им тыс млн млрд руб np tzw ul tys"""
              .split(" ", -1));
  // Thai and Lao put a space between clauses as well as between sentences.
  private static final int SHORTEST_UNPUNCTUATED = 60;

  private Sentences() {}

  public static List<String> of(String paragraph) {
    String text = Words.line(paragraph);
    List<String> sentences = new ArrayList<>();
    int start = 0;
    Matcher end = END.matcher(text);
    while (end.find()) {
      boolean goesOn =
          end.end() == end.start()
              ? end.end() - start < SHORTEST_UNPUNCTUATED
              : end.group().equals(".") && abbreviates(text, end.start());
      if (!goesOn) {
        sentences.add(text.substring(start, end.end()).strip());
        start = end.end();
      }
    }
    if (start < text.length()) {
      sentences.add(text.substring(start).strip());
    }
    return sentences;
  }

  private static boolean abbreviates(String text, int dot) {
    int from = dot;
    while (from > 0
        && dot - from < 12
        && (Character.isLetterOrDigit(text.charAt(from - 1)) || text.charAt(from - 1) == '.')) {
      from--;
    }
    String word = text.substring(from, dot);
    if (ORDINAL.matcher(word).matches()) {
      String before = text.substring(Math.max(0, from - 8), from);
      return Cue.BEFORE_ORDINAL.in(Words.plain(before));
    }
    if (CAPITALS.matcher(text).region(from, text.length()).lookingAt()) {
      return true;
    }
    return (ABBREVIATIONS.contains(word.toLowerCase(Locale.ROOT))
            || (SHORT_FORM.matcher(word).matches() && word.charAt(0) < 0x0530))
        && !OPENER.matcher(text).region(dot + 1, text.length()).lookingAt();
  }
}
