package io.wiredesk.article;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a page that stands in for an article. Only a page with little main text can be one,
 * and its words must address the reader, so an article about cookies or paywalls is not mistaken.
 */
final class Walls {
  private static final int LONGEST_CONSENT = 4000;
  private static final int LONGEST_EXCERPT = 1500;
  private static final int LONGEST_NOTICE = 600;
  private static final int LONGEST_PLACEHOLDER = 150;
  private static final int LONGEST_BUTTON = 40;
  private static final int NEARBY_PASSAGES = 6;

  private static final Pattern CHALLENGE =
      WordLists.anyOf(
          """
          ^(just a moment|one more step)\\W*$|^attention required|pardon our interruption
          (verify|verifying|confirm|prove) (that )?you( are|.re) (a |not a )?(human|robot|bot)
          are you a (human|robot)|checking (your browser|if the site connection)
          unusual (traffic|activity) from your|enable javascript and cookies to continue
          complete the (security check|captcha)|you have been blocked
          making sure you.re not a bot|enable js and disable any ad ?blocker
          dass sie (ein mensch|kein roboter) sind|que vous (êtes un humain|n.êtes pas un robot)""");
  private static final Pattern CONSENT =
      WordLists.anyOf(
          """
          ^before you continue|we (and our( \\d+)? partners )?use cookies|we value your privacy
          (this|our) (web)?site uses cookies|store and/or access information|accept (our )?cookies to
          wir (und unsere( \\d+)? partner )?(verwenden|nutzen) cookies|mit werbung (und tracking|weiterlesen)
          utilisons des cookies|(utilizamos|usamos) cookies|utilizziamo (i )?cookie|gebruiken cookies""");
  private static final Pattern PRIVACY =
      WordLists.anyOf(
          """
          cookie|consent|privacy|personali[sz]|personal data|partner|tracking|\\bads\\b|advertis
          einwillig|zustimm|datenschutz|werbung|données|publici""");
  private static final Pattern ACCEPT =
      WordLists.anyOf(
          "accept|agree|allow all|akzeptier|zustimm|einverstanden|acept|accett|akkoord");
  private static final Pattern PAYWALL =
      WordLists.anyOf(
          """
          (subscribe|sign in|log in|register|account|sign up)( now| today)? to (continue|keep) reading
          (subscribe|sign in|log in)( now| today)? to (read|unlock|continue)|already a subscriber
          to (continue reading|keep reading|read the full \\w+),? (please )?(subscribe|sign in|log in)
          this (article|story|post|content) is (\\w+ ){0,2}(for|to) (\\w+ )?(subscribers|members)
          you.{1,5} reached your .{0,30}limit|nur für abonnenten|weiterlesen mit \\S+(\\+| plus)
          sie sind bereits abonnent|réservée? aux abonnés|exclusivo para (suscriptores|assinantes)
          suscríbete para seguir leyendo|riservato agli abbonati""");
  private static final Pattern NEEDS_SCRIPTS =
      WordLists.anyOf(
          """
          (please|to|must) (enable|turn on|activate) javascript|^(enable|turn on) javascript|^loading\\W*$
          (app|application|site|page) (requires|needs) javascript|without javascript enabled
          javascript (is|must be) (required|disabled|enabled|not available)|javascript aktivieren""");
  private static final Set<String> MOUNT_POINTS = WordLists.of("root app __next __nuxt ___gatsby");

  private final Survey page;
  private final MainText main;
  private final Metadata metadata;
  private final int size;

  private Walls(Survey page, MainText main, Metadata metadata) {
    this.page = page;
    this.main = main;
    this.metadata = metadata;
    this.size = main.size();
  }

  static WallException.@Nullable Kind find(Survey page, MainText main, Metadata metadata) {
    Walls walls = new Walls(page, main, metadata);
    if (walls.isChallenge()) {
      return WallException.Kind.CHALLENGE;
    } else if (walls.isPaywall()) {
      return WallException.Kind.PAYWALL;
    } else if (walls.isConsent()) {
      return WallException.Kind.CONSENT;
    }
    return walls.isShell() ? WallException.Kind.SCRIPT_SHELL : null;
  }

  private boolean isChallenge() {
    return page.passages.stream().mapToInt(Passage::size).sum() < LONGEST_EXCERPT
        && ((page.title != null && says(CHALLENGE, page.title))
            || (size < LONGEST_NOTICE && anySays(CHALLENGE, page.passages)));
  }

  /** The appeal must stand by the text: many sites make it in the header of every page. */
  private boolean isPaywall() {
    if (size > LONGEST_EXCERPT) {
      return false;
    }
    List<Passage> text = main.passages();
    boolean cutShort = !text.isEmpty() && text.get(text.size() - 1).isCutShort();
    int end = Math.min(page.passages.size(), main.root().end + NEARBY_PASSAGES);
    return (metadata.isForSubscribers() && (size < 2 * LONGEST_NOTICE || cutShort))
        || page.passages.subList(size == 0 ? 0 : main.root().start, end).stream()
            .anyMatch(passage -> says(PAYWALL, passage.text()) && !isSiteWide(passage));
  }

  private boolean isSiteWide(Passage passage) {
    for (Box box = passage.box(); box != null; box = box.parent) {
      if (box.is("nav") || box.is("footer") || box.is("header")) {
        return size > LONGEST_PLACEHOLDER;
      }
    }
    return false;
  }

  private boolean isConsent() {
    if (size > LONGEST_CONSENT) {
      return false;
    } else if (size < LONGEST_BUTTON) {
      return anySays(CONSENT, page.passages) && !hasEmptyMountPoint();
    }
    return mostSays(PRIVACY)
        && (anySays(CONSENT, main.passages()) || (page.title != null && says(CONSENT, page.title)))
        && (size < LONGEST_NOTICE
            || page.passages.stream()
                .anyMatch(
                    passage ->
                        (passage.size() < LONGEST_BUTTON || passage.isAside())
                            && says(ACCEPT, passage.text())));
  }

  private boolean isShell() {
    return size < LONGEST_NOTICE
        && (mostSays(NEEDS_SCRIPTS)
            || (size == 0 && metadata.hasScripts())
            || (size < LONGEST_PLACEHOLDER && hasEmptyMountPoint()));
  }

  private boolean hasEmptyMountPoint() {
    return page.boxes.stream()
        .anyMatch(box -> page.prose(box) == 0 && MOUNT_POINTS.contains(box.element.id()));
  }

  private boolean mostSays(Pattern words) {
    int saying =
        main.passages().stream()
            .filter(
                passage ->
                    passage.size() < LONGEST_CONSENT && words.matcher(lower(passage.text())).find())
            .mapToInt(Passage::size)
            .sum();
    return saying * 2 > size;
  }

  private static boolean anySays(Pattern words, List<Passage> passages) {
    return passages.stream().anyMatch(passage -> says(words, passage.text()));
  }

  /** Whether the text says the words itself, and does not quote them. */
  private static boolean says(Pattern words, String text) {
    return text.length() < LONGEST_EXCERPT
        && words
            .matcher(lower(text))
            .results()
            .anyMatch(
                match ->
                    match.start() == 0
                        || "\"“„«‘'".indexOf(lower(text).charAt(match.start() - 1)) < 0);
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
