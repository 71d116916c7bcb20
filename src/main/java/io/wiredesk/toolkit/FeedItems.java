package io.wiredesk.toolkit;

import io.wiredesk.base.UsageException;
import io.wiredesk.config.Credentials;
import io.wiredesk.config.Format;
import io.wiredesk.config.Options;
import io.wiredesk.feed.FeedParser;
import io.wiredesk.fetch.Access;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.fetch.Request;
import io.wiredesk.fetch.Response;
import io.wiredesk.fetch.Validators;
import io.wiredesk.item.Feed;
import io.wiredesk.item.Item;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@code get_feed_items} tool. */
final class FeedItems {
  private static final int USUAL_ENTRIES = 20;
  private static final int MOST_ENTRIES = 50;
  private static final int LONGEST_TIMEOUT_MS = 60_000;
  private static final long CACHE_BYTES = 48L << 20;
  private static final int BYTES_AN_ITEM = 400;
  private static final Map<String, String> OPTION_BY_ARGUMENT =
      Map.of(
          "since", "since",
          "keywords", "keywords",
          "exclude_keywords", "exclude",
          "regex", "regex",
          "authors", "authors",
          "full_articles", "full",
          "format", "format");

  private record Parsed(@Nullable String title, List<Item> newestFirst, long bytes) {}

  private final FeedParser parser;
  private final Articles articles;
  private final Cache<Parsed> cache;

  FeedItems(Fetcher fetcher, FeedParser parser, Articles articles) {
    this.parser = parser;
    this.articles = articles;
    this.cache = new Cache<>(fetcher, CACHE_BYTES, Parsed::bytes);
  }

  Reply call(Arguments arguments, Offer offer) {
    try {
      return answer(arguments, offer);
    } catch (StackOverflowError e) {
      // RE2/J recurses once for each optional part, and the call would never be answered.
      if (arguments.has("regex")) {
        throw new UsageException("regex: it has too many optional or nested parts. Simplify it");
      }
      throw e;
    }
  }

  private Reply answer(Arguments arguments, Offer offer) {
    Offer.Listing listing = offer.feed(arguments.address("feed_url"));
    Options options = arguments.asOptions(OPTION_BY_ARGUMENT);
    Format format = arguments.has("format") ? options.format() : Format.COMPACT;
    boolean withContent = arguments.flag("include_content");
    int limit = arguments.count("limit", USUAL_ENTRIES, MOST_ENTRIES);
    int usualTimeout = (int) Math.min(listing.access().timeout().toMillis(), Integer.MAX_VALUE);
    Duration timeout =
        Duration.ofMillis(arguments.count("timeout_ms", usualTimeout, LONGEST_TIMEOUT_MS));

    Request request =
        Request.feed(
            listing.url(), listing.access().withTimeout(timeout), Validators.NONE, listing.reach());
    Parsed feed =
        cache.get(
            request,
            List.of(listing.access(), listing.type(), listing.zone()),
            response -> parse(response, listing));
    List<Entry> entries =
        feed.newestFirst().stream()
            .filter(item -> options.filter().stoppedBy(item) == null)
            .limit(limit)
            .map(item -> Entry.of(item, format, withContent))
            .toList();

    Digest digest = new Digest(listing.url().shown(), feed.title(), format, offer.budget());
    if (entries.isEmpty()) {
      return digest.empty(feed.newestFirst().size());
    }
    if (!options.full()) {
      return digest.of(entries);
    }
    Access access = Access.DEFAULT.withTimeout(timeout);
    return digest.withArticles(entries, chosen -> articles.addTo(chosen, access, offer.reach()));
  }

  private Parsed parse(Response response, Offer.Listing listing) {
    try (InputStream body = response.open()) {
      Feed feed =
          new Credentials(listing.url(), listing.access())
              .hideIn(
                  parser.parse(
                      body,
                      response.contentType(),
                      response.url(),
                      listing.type(),
                      listing.zone()));
      List<Item> newestFirst =
          feed.items().stream()
              .sorted(
                  Comparator.comparing(
                      Item::published, Comparator.nullsLast(Comparator.reverseOrder())))
              .toList();
      long bytes = 2 * response.size() + (long) BYTES_AN_ITEM * newestFirst.size();
      return new Parsed(feed.title(), newestFirst, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
