package io.wiredesk.desk.evidence;

import io.wiredesk.article.Article;
import io.wiredesk.article.Link;
import io.wiredesk.fetch.Fetcher;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A link that may lead to the announcement behind an article.
 *
 * @param strength how plainly the link says so
 */
public record Citation(String url, int strength) {
  private static final int MOST_LINKS = 60;
  private static final int MOST_TRIED = 2;
  private static final int WORTH_A_LOOK = 2;
  private static final int PLAIN = 4;
  private static final int LONGEST_NAME = 8;
  private static final int SHORTEST_FINDABLE = 4;
  private static final int CONTEXT = 40;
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
    return article.links().stream()
        .limit(MOST_LINKS)
        .filter(link -> !Sites.citable(link.url()).equals(pageUrl))
        .map(
            link ->
                new Citation(
                    Sites.citable(link.url()), weigh(link, article.text(), headline, pageUrl)))
        .filter(citation -> citation.strength >= WORTH_A_LOOK)
        .sorted(Comparator.comparingInt(Citation::strength).reversed())
        .limit(MOST_TRIED)
        .toList();
  }

  /** Whether the link is enough; otherwise its page must be seen to speak for itself. */
  boolean isPlain() {
    return strength >= PLAIN;
  }

  private static int weigh(Link link, String text, String headline, String pageUrl) {
    String url = link.url().toLowerCase(Locale.ROOT);
    if (NO_ANNOUNCEMENT.matcher(url).find() || Fetcher.host(url).isEmpty()) {
      return 0;
    }
    // A link of a letter or two would be found within some earlier word.
    int at = link.text().length() < SHORTEST_FINDABLE ? -1 : text.indexOf(link.text());
    String anchor = Words.plain(link.text());
    String around =
        at < 0
            ? anchor
            : Words.plain(text.substring(Math.max(0, at - CONTEXT), at + link.text().length()));
    int wording =
        Cue.DOCUMENT.in(anchor) && Words.count(anchor) <= LONGEST_NAME
            ? PLAIN
            : Cue.DOCUMENT.in(around) || Cue.ATTRIBUTION.in(around) ? WORTH_A_LOOK : 0;
    int address = OFFICIAL.matcher(url).find() ? WORTH_A_LOOK : 0;
    if (Sites.same(url, pageUrl)) {
      // A newspaper's link to "the announcement" mostly leads to its own earlier report of it.
      return Sites.domain(url).isPresent()
          ? Math.min(WORTH_A_LOOK, wording + address - WORTH_A_LOOK)
          : wording + address;
    }
    String owner =
        Sites.domain(url).map(domain -> domain.substring(0, domain.indexOf('.'))).orElse("");
    int subject = owner.length() > 2 && headline.contains(owner) ? WORTH_A_LOOK : 0;
    return wording + address + subject - (Cue.REPORTING.in(around) ? WORTH_A_LOOK : 0);
  }
}
