package io.wiredesk.config;

import io.wiredesk.base.InputException;
import io.wiredesk.base.Limits;
import io.wiredesk.base.Secret;
import io.wiredesk.base.UsageException;
import io.wiredesk.feed.Discovery;
import io.wiredesk.feed.FeedParser;
import io.wiredesk.feed.FeedType;
import io.wiredesk.feed.FoundFeed;
import io.wiredesk.fetch.Access;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.fetch.Reach;
import io.wiredesk.fetch.Request;
import io.wiredesk.fetch.Response;
import io.wiredesk.fetch.Validators;
import java.io.IOException;
import java.io.InputStream;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Picks the feed to follow for a site's address. */
public final class FeedChooser {
  private static final int MOST_TRIES = 5;

  /** The feed that was picked, and the site's other ones. */
  public record Choice(Subscription feed, List<FoundFeed> others) {}

  private final Fetcher fetcher;
  private final FeedParser parser;

  public FeedChooser(Fetcher fetcher, Limits limits) {
    this.fetcher = fetcher;
    this.parser = new FeedParser(limits);
  }

  /**
   * The site's first feed that works, comments last.
   *
   * @throws InputException if there is none
   */
  public Choice choose(String site) {
    if (site.contains("{{")) {
      throw new UsageException("write an address with a placeholder into a sources file by hand");
    }
    String typed = site.strip();
    List<FoundFeed> found = new Discovery(fetcher, parser).discover(typed, Reach.TYPED);
    // A source counts as typed from now on, so what a page announces must pass the guard first.
    Reach reach = Reach.ledBy(typed, "https://" + typed);
    String cause = "the page announces none, and none is on a usual path";
    for (FoundFeed feed :
        found.stream()
            .sorted(Comparator.comparing(FeedChooser::isComments))
            .limit(MOST_TRIES)
            .toList()) {
      Secret url = Placeholders.NONE.expand(feed.url());
      try (Response response =
              fetcher.fetch(Request.feed(url, Access.DEFAULT, Validators.NONE, reach));
          InputStream body = response.open()) {
        String title =
            parser
                .parse(body, response.contentType(), response.url(), FeedType.AUTO, ZoneOffset.UTC)
                .title();
        return new Choice(
            new Subscription(feed.url(), title, List.of()),
            found.stream().filter(other -> !other.equals(feed)).toList());
      } catch (InputException | IOException e) {
        cause = url + ": " + e.getMessage();
      }
    }
    throw new InputException("no working feed found: " + cause);
  }

  private static boolean isComments(FoundFeed feed) {
    return feed.url().toLowerCase(Locale.ROOT).contains("comments");
  }
}
