package io.wiredesk.article;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a page that stands in for an article. Only a page with little main text can be one,
 * and its words must address the reader, so an article about cookies or paywalls is not mistaken.
 */
final class Walls {
  private static final int LONGEST_WALL = 1500;
  private static final int LONGEST_NOTICE = 500;
  private static final int SHORTEST_TEXT = 40;

  private static final Pattern CHALLENGE =
      Words.anyOf(
          """
          ^just a moment|^attention required|^access denied|pardon our interruption
          (verify|verifying|confirm|prove) (that )?you( are|.re) (a |not a )?(human|robot|bot)
          are you a (human|robot)|checking (your browser|if the site connection)
          unusual (traffic|activity) from your|enable javascript and cookies to continue
          complete the (security check|captcha)|press (&|and) hold|you have been blocked
          making sure you.re not a bot|enable js and disable any ad ?blocker
          dass sie (ein mensch|kein roboter) sind|que vous (êtes un humain|n.êtes pas un robot)""");
  private static final Pattern CONSENT =
      Words.anyOf(
          """
          ^before you continue|we (and our( \\d+)? partners )?use cookies|we value your privacy
          (site|website) uses cookies|(accept|reject) all|store and/or access information
          wir (verwenden|nutzen) cookies|alle akzeptieren|mit werbung (und tracking|weiterlesen)
          nous utilisons des cookies|tout accepter|(utilizamos|usamos) cookies|aceptar todo
          utilizziamo (i )?cookie|accetta tutt|gebruiken cookies""");
  private static final Pattern PAYWALL =
      Words.anyOf(
          """
          (subscribe|sign in|log in|register|account|sign up)( now| today)? to (continue|keep) reading
          (subscribe|sign in|log in)( now| today)? to (read|unlock|continue)|already a subscriber
          to (continue|keep) reading,? (please )?(subscribe|sign in|log in)
          (article|story|post|content) is (only |available |reserved |exclusively )*(for|to) (paid |paying |our )?(subscribers|members)
          you.{1,5} reached your .{0,30}limit|nur für abonnenten|weiterlesen mit \\S+(\\+| plus)
          sie sind bereits abonnent|réservée? aux abonnés|exclusivo para (suscriptores|assinantes)
          suscríbete para seguir leyendo|riservato agli abbonati""");
  private static final Pattern NEEDS_SCRIPTS =
      Words.anyOf(
          """
          (enable|turn on|activate|requires?|needs?|without) javascript|^loading\\W*$
          javascript (is|must be) (required|disabled|enabled|not available)|javascript aktivieren""");

  private Walls() {}

  static WallException.@Nullable Kind find(
      Layout layout, MainText main, Metadata metadata, @Nullable String title) {
    int size = main.size();
    if (size > LONGEST_WALL) {
      return null;
    }
    String page =
        (title
                + "\n"
                + layout.passages.stream()
                    .filter(passage -> passage.size() < LONGEST_WALL)
                    .map(Passage::text)
                    .collect(Collectors.joining("\n")))
            .toLowerCase(Locale.ROOT);
    if (size < LONGEST_NOTICE && page.length() < LONGEST_WALL && CHALLENGE.matcher(page).find()) {
      return WallException.Kind.CHALLENGE;
    }
    if (metadata.isForSubscribers() || PAYWALL.matcher(page).find()) {
      return WallException.Kind.PAYWALL;
    }
    if (sizeSaying(CONSENT, main) * 2 > size
        || (size < SHORTEST_TEXT && CONSENT.matcher(page).find())) {
      return WallException.Kind.CONSENT;
    }
    if (sizeSaying(NEEDS_SCRIPTS, main) * 2 > size || (size == 0 && metadata.hasScripts())) {
      return WallException.Kind.SCRIPT_SHELL;
    }
    return null;
  }

  private static int sizeSaying(Pattern words, MainText main) {
    return main.passages().stream()
        .filter(passage -> words.matcher(passage.text().toLowerCase(Locale.ROOT)).find())
        .mapToInt(Passage::size)
        .sum();
  }
}
