package io.wiredesk.feed;

import static io.wiredesk.feed.Feeds.atom;
import static io.wiredesk.feed.Feeds.rss;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.wiredesk.base.Limits;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.fetch.Reach;
import io.wiredesk.testing.Site;
import java.util.List;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class DiscoveryTest {
  private static final String PLAIN_PAGE = "<html><title>Home</title></html>";

  @AutoClose private final Site site = new Site();

  @AutoClose
  private final Fetcher fetcher =
      new Fetcher(Limits.DEFAULT, List.of(), SystemDefaultDnsResolver.INSTANCE);

  private final Discovery discovery = new Discovery(fetcher, new FeedParser(Limits.DEFAULT));

  @Test
  void aFeedIsItsOwnAnswer() {
    String url = site.serve("/news", rss("<title>News</title>"));

    assertThat(discovery.discover(url, Reach.TYPED)).containsExactly(new FoundFeed(url, "News"));
  }

  @Test
  void announcedFeedsResolveAgainstThePageThatWasReached() {
    site.serve(
        "/blog/",
        """
        <html><head>
        <link rel="Alternate" type="application/rss+xml" title="Posts" href="rss?a=1&amp;b=2">
        <link rel="alternate" type="application/json" href="/feed.json">
        <link rel="alternate" type="application/json" href="/wp-json/wp/v2/pages/2">
        <link rel="alternate" hreflang="de" href="/de/feedback">
        <link rel="alternate" href="/m/feedback">
        <link rel="alternate" type="application/atom+xml" href="javascript:go()">
        """);

    assertThat(discovery.discover(site.redirect("/", "/blog/"), Reach.TYPED))
        .containsExactly(
            new FoundFeed(site.url("/blog/rss?a=1&b=2"), "Posts"),
            new FoundFeed(site.url("/feed.json"), null));
    assertThat(site.requests()).hasSize(2);
  }

  @Test
  void usualPathsGiveEachWorkingFeedOnce() {
    site.serve("/feed", PLAIN_PAGE);
    String url = site.serve("/rss.xml", rss("<title>News</title>"));
    site.serve("/index.xml", rss("<title>News</title>"));

    assertThat(discovery.discover(site.serve("/about.html", PLAIN_PAGE), Reach.TYPED))
        .containsExactly(new FoundFeed(url, "News"));
  }

  @Test
  void aSectionsOwnFeedComesBeforeTheSites() {
    site.serve("/feed", rss("<title>All</title>"));
    String url = site.serve("/blog/atom.xml", atom("<title>Blog</title>"));

    assertThat(discovery.discover(site.serve("/blog", PLAIN_PAGE), Reach.TYPED))
        .containsExactly(new FoundFeed(url, "Blog"));
  }

  @Test
  void aSiteWithoutFeedsHasNoneAndOneThatFailsSaysWhy() {
    assertThat(discovery.discover(site.serve("/", PLAIN_PAGE), Reach.TYPED)).isEmpty();
    assertThatThrownBy(() -> discovery.discover(site.url("/gone"), Reach.TYPED))
        .hasMessageContaining("404");
  }

  @Test
  void anAddressFromOutsideMayNotBePrivate() {
    assertThatThrownBy(() -> discovery.discover(site.serve("/", PLAIN_PAGE), Reach.PUBLIC))
        .hasMessageContaining("refused");
    assertThat(site.requests()).isEmpty();
  }
}
