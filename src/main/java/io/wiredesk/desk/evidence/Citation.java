package io.wiredesk.desk.evidence;

import io.wiredesk.article.Article;
import io.wiredesk.article.Link;
import io.wiredesk.fetch.Fetcher;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A link that may lead to the announcement behind an article.
 *
 * @param strength how plainly the link says so
 * @param attributed whether the article gives another site as where something was said
 */
public record Citation(String url, int strength, boolean attributed) {
  private static final int MOST_TRIED = 2;
  private static final int WORTH_A_LOOK = 2;
  private static final int PLAIN = 4;
  private static final int LONGEST_NAME = 8;
  private static final int OPENING = 1500;
  private static final int JUDGED = 10_000;
  private static final Pattern QUOTATION = Pattern.compile("\"[^\"]*\"");
  private static final Pattern OFFICIAL =
      Pattern.compile(
          "//(?:blogs?|press|newsroom|investors?|ir)\\.|\\.(?:gov|mil|int|edu|europa\\.eu|(?:gov|gouv|go|ac)\\.\\w\\w)/"
              + "|[/.](?:doi|arxiv)\\.org/|[/.](?:prnewswire|businesswire|globenewswire)\\.com/"
              + "|/(?:press|presse|newsroom|(?:press|news)[-_]?releases?|releases|release-notes|changelog|announcements?|announcing|advisor(?:y|ies))\\b");
  private static final Pattern NO_ANNOUNCEMENT =
      Pattern.compile(
          "[/.](?:twitter|x|facebook|instagram|linkedin|youtube|tiktok|reddit|pinterest|amazon|wikipedia)\\.[a-z.]{2,6}/(?<!aws\\.amazon\\.com/)"
              + "|//(?:t\\.co|youtu\\.be|amzn\\.to)/|/(?:tags?|topics?|categor(?:y|ies)|authors?|search|login|subscribe|unsubscribe)\\b"
              + "|\\.(?:pdf|jpe?g|png|gif|webp|mp[34]|zip)(?:\\?|$)|//[^/]+/?(?:\\?.*)?$");

  /** The likeliest links of an article, best first. */
  static List<Citation> in(Article article, String pageUrl) {
    String headline = Words.plain(article.title() == null ? "" : article.title()).replace(" ", "");
    Set<String> seen = new HashSet<>(Set.of(pageUrl));
    return article.links().stream()
        .map(link -> of(link, headline, pageUrl))
        .filter(citation -> citation.strength >= WORTH_A_LOOK)
        .sorted(Comparator.comparingInt(Citation::strength).reversed())
        .filter(citation -> seen.add(citation.url))
        .limit(MOST_TRIED)
        .toList();
  }

  /** Whether the link names the original document outright. */
  boolean isPlain() {
    return strength >= PLAIN;
  }

  /** Whether the cited page speaks for itself. The weaker the link, the more the page must show. */
  boolean isBorneOutBy(String pageText) {
    String text = Words.plain(pageText.substring(0, Math.min(JUDGED, pageText.length())));
    String own = QUOTATION.matcher(text).replaceAll(" ");
    boolean ownVoice = Cue.OWN_VOICE.in(own.substring(0, Math.min(OPENING, own.length())));
    return Cue.SECOND_HAND.in(own)
        ? isPlain() && ownVoice
        : isPlain() || ownVoice || (attributed && !Cue.REPORTED_SPEECH.in(own));
  }

  private static Citation of(Link link, String headline, String pageUrl) {
    String cited = Sites.citable(link.url());
    String url = link.url().toLowerCase(Locale.ROOT);
    if (NO_ANNOUNCEMENT.matcher(url).find() || Fetcher.host(url).isEmpty()) {
      return new Citation(cited, 0, false);
    }
    String anchor = Words.plain(link.text());
    String around = Words.plain(link.context());
    int wording =
        Cue.DOCUMENT.in(anchor) && Words.count(anchor) <= LONGEST_NAME
            ? PLAIN
            : Cue.DOCUMENT.in(around) || Cue.ATTRIBUTION.in(around) ? WORTH_A_LOOK : 0;
    int address = OFFICIAL.matcher(url).find() ? WORTH_A_LOOK : 0;
    Optional<String> domain = Sites.domain(url);
    if (domain.isPresent() && domain.equals(Sites.domain(pageUrl))) {
      // A newspaper's link to "the announcement" mostly leads to its own earlier report of it.
      return new Citation(cited, Math.min(WORTH_A_LOOK, wording + address - WORTH_A_LOOK), false);
    }
    String owner = domain.map(name -> name.substring(0, name.indexOf('.'))).orElse("");
    int subject = owner.length() > 2 && headline.contains(owner) ? WORTH_A_LOOK : 0;
    int hearsay = Cue.REPORTING.in(around) ? WORTH_A_LOOK : 0;
    return new Citation(cited, wording + address + subject - hearsay, wording > hearsay);
  }
}
