package io.wiredesk.toolkit;

import io.wiredesk.base.Secret;
import io.wiredesk.base.UsageException;
import io.wiredesk.config.Configuration;
import io.wiredesk.config.Options;
import io.wiredesk.config.SourceSpec;
import io.wiredesk.config.ToolkitSpec;
import io.wiredesk.feed.FeedType;
import io.wiredesk.fetch.Access;
import io.wiredesk.fetch.Reach;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one version of the configuration lets agents read. */
final class Offer {
  private static final int NAMED_IN_ERRORS = 5;

  /** A feed, with how it is fetched and read. {@code name} is its source's id. */
  record Listing(
      Secret url, @Nullable String name, Reach reach, Access access, FeedType type, ZoneId zone) {
    static Listing typed(Secret url, Options options) {
      return new Listing(url, null, Reach.TYPED, options.access(), options.type(), options.zone());
    }
  }

  private final Configuration configuration;
  private final ToolkitSpec spec;
  private final @Nullable Listing own;
  private final Map<String, Listing> byShownUrl = new LinkedHashMap<>();
  private final Reach reach;

  /** {@code own} is the feed of a route's endpoint, if the toolkit serves one. */
  Offer(Configuration configuration, ToolkitSpec spec, @Nullable Listing own) {
    this.configuration = configuration;
    this.spec = spec;
    this.own = own;
    if (own != null) {
      byShownUrl.put(own.url().shown(), own);
    }
    Map<Secret, SourceSpec> sources = new HashMap<>();
    configuration.sources().forEach(source -> sources.putIfAbsent(source.url(), source));
    for (Secret url : spec.feeds().isEmpty() ? configuration.toolkitFeeds() : spec.feeds()) {
      SourceSpec source = sources.get(url);
      // Of a source, only the zone counts: without it the dates would be wrong.
      ZoneId zone = (source == null ? Options.DEFAULT : source.options()).zone();
      String name = source == null ? null : source.id();
      byShownUrl.putIfAbsent(
          url.shown(), new Listing(url, name, Reach.TYPED, Access.DEFAULT, FeedType.AUTO, zone));
    }
    this.reach = Reach.ledBy(feeds().stream().map(feed -> feed.url().value()).toList());
  }

  boolean isOf(Configuration other) {
    return configuration.equals(other);
  }

  ToolkitSpec spec() {
    return spec;
  }

  ReplyBudget budget() {
    return new ReplyBudget(spec.chars());
  }

  List<Listing> feeds() {
    return List.copyOf(byShownUrl.values());
  }

  /** For addresses that a call or a feed gives. */
  Reach reach() {
    return reach;
  }

  boolean allows(String url) {
    return spec.allowAny() || byShownUrl.containsKey(url);
  }

  /** The feed that a call asks for, or a refusal that says which it may ask for. */
  Listing feed(@Nullable String url) {
    if (url == null) {
      if (own == null && byShownUrl.size() != 1) {
        throw new UsageException("feed_url is missing. " + choices());
      }
      return byShownUrl.values().iterator().next();
    }
    if (!allows(url)) {
      throw new UsageException("feed_url is not listed, so it is not allowed. " + choices());
    }
    Listing listed = byShownUrl.get(url);
    return listed != null
        ? listed
        : new Listing(
            Secret.plain(url), null, reach, Access.DEFAULT, FeedType.AUTO, Options.DEFAULT.zone());
  }

  private String choices() {
    if (byShownUrl.isEmpty()) {
      return spec.allowAny()
          ? "Give a feed's address, such as https://example.com/feed.xml"
          : "No feed is listed: an operator can add one to toolkit.feeds in routes/sources.yaml";
    }
    int more = byShownUrl.size() - NAMED_IN_ERRORS;
    return byShownUrl.keySet().stream()
        .limit(NAMED_IN_ERRORS)
        .collect(
            Collectors.joining(
                ", ", "Use one of: ", more > 0 ? ", or " + more + " more (see list_feeds)" : ""));
  }
}
