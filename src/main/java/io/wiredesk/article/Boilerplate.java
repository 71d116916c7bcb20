package io.wiredesk.article;

import java.util.Locale;
import java.util.regex.Pattern;

/** The stock phrases that sites put in and around their articles, in the commonest languages. */
final class Boilerplate {
  private static final int LONGEST_LABEL = 60;
  private static final int LONGEST_LINE = 300;

  private static final Pattern APPENDIX =
      WordLists.anyOf(
          """
          related( (articles?|posts?|stories|content|news|links|coverage|reading))?
          (you (may|might)( also)? (like|enjoy)|more (from|on this|stories|like this)).*
          recommended( for you| articles| posts)?|read (more|next|also)|share( this.*)?|like this
          (\\d+ )?(comments?|responses?)|leave a (reply|comment)|about the authors?|tags|newsletter
          (ähnliche|verwandte|weitere) (artikel|beiträge|themen|links)|mehr zum thema|zum weiterlesen
          das könnte .*interessieren|lesen sie auch.*|auch interessant|.* teilen\\??|(\\d+ )?kommentare?
          über (den autor|die autorin)|kommentar (verfassen|schreiben)|schreibe einen kommentar
          (à )?lire aussi|sur le même (sujet|thème)|vous aimerez aussi|partager
          te puede interesar|(noticias|artículos) relacionad[ao]s|(leia|veja) também|leggi anche
          (czytaj|zobacz) (także|też|również)|читайте также""");
  private static final Pattern LABEL =
      WordLists.anyOf(
          """
          advert(isement)?|sponsored|ad|anzeige|werbung|publicité|publicidade?|reklama|loading
          (story|article) continues.*|continue reading.*|scroll to continue.*|table of contents
          (image|slide|photo) \\d+ of \\d+|\\d+ min(ute)?s? read|back to top|print|drucken|copy""");
  private static final Pattern POINTER =
      WordLists.anyOf(
          """
          \\W?(read( more| also| next)?|also( read| see)?|related( \\w+)?|see also|more|watch|don.t miss
          (lesen|lies) (sie )?auch|mehr (dazu|zum thema)|auch interessant|(à )?lire aussi
          (lee|lea|ver) también|te puede interesar|(leia|veja) (também|mais)|leggi anche
          (czytaj|zobacz)( także| też| również| więcej)?) ?[:>»]""");
  private static final Pattern CREDIT =
      WordLists.anyOf(
          """
          \\W?(©|copyright (©|\\d)|(crédits? photos?|photos?|images?|fotos?|bild(er|quelle)?|beitragsbild|titelbild)( credits?)? ?:
          (additional )?reporting by|(posted|filed) (in|under|by)|tags ?:|schlagw(orte|örter) ?:)""");
  private static final Pattern APPEAL =
      WordLists.anyOf(
          """
          follow (us|him|her|me|@|\\S+ on (twitter|facebook|instagram|x\\b))|(our|my|free) newsletter
          (^|[.!?] )(sign up|subscribe) .*(newsletter|inbox|e-?mail|channel|podcast)|click here
          contributed to this (report|story|article)|affiliate link|(earn|receive) a (small )?commission
          (unser\\w*|zum) newsletter|folgen sie uns|folge? uns|hier klicken|jetzt (abonnieren|spenden)
          abonnez-vous|suivez-nous|suscríb[ae]|síguenos""");

  private Boilerplate() {}

  /** Whether it heads what sites append to an article, such as other articles or comments. */
  static boolean headsAppendix(Passage passage) {
    return passage.size() <= LONGEST_LABEL && APPENDIX.matcher(label(passage)).matches();
  }

  /** Whether it is a label, a credit or a pointer to another article, wherever it stands. */
  static boolean interrupts(Passage passage, Survey page) {
    if (passage.size() > LONGEST_LINE) {
      return false;
    }
    String text = label(passage);
    return (passage.size() <= LONGEST_LABEL && LABEL.matcher(text).matches())
        || (page.linksWithinSite(passage) && POINTER.matcher(text).lookingAt())
        || CREDIT.matcher(text).lookingAt();
  }

  /** Whether it asks the reader to follow, subscribe or click, as closing lines do. */
  static boolean appeals(Passage passage) {
    return passage.size() <= LONGEST_LINE && APPEAL.matcher(label(passage)).find();
  }

  private static String label(Passage passage) {
    String text = passage.text();
    int end = text.length();
    while (end > 0 && ":.… ".indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    return text.substring(0, end).toLowerCase(Locale.ROOT);
  }
}
