package io.wiredesk.desk.evidence;

import crawlercommons.robots.BaseRobotRules;
import crawlercommons.robots.SimpleRobotRules;
import crawlercommons.robots.SimpleRobotRules.RobotRulesMode;
import crawlercommons.robots.SimpleRobotRulesParser;
import io.wiredesk.base.InputException;
import io.wiredesk.base.Secret;
import io.wiredesk.fetch.FetchException;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.fetch.Response;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.springframework.util.ConcurrentLruCache;

/** Each site's robots.txt, as RFC 9309 reads it, fetched at most once an hour for a source. */
final class Robots {
  private static final int LARGEST_FILE = 512 * 1024;

  private record Key(String origin, Publisher via, Instant hour) {}

  private final Fetcher fetcher;
  private final Clock clock;
  private final ConcurrentLruCache<Key, BaseRobotRules> rules =
      new ConcurrentLruCache<>(1000, this::fetch);

  Robots(Fetcher fetcher, Clock clock) {
    this.fetcher = fetcher;
    this.clock = clock;
  }

  /** Throws an {@link InputException} if the site forbids the page, or cannot say. */
  void check(String url, Publisher via) {
    String origin = url.substring(0, url.indexOf(':')) + "://" + Fetcher.host(url);
    if (!rules
        .get(new Key(origin, via, clock.instant().truncatedTo(ChronoUnit.HOURS)))
        .isAllowed(url)) {
      throw new InputException("the site's robots.txt does not allow it");
    }
  }

  private BaseRobotRules fetch(Key key) {
    String url = key.origin() + "/robots.txt";
    try (Response response = fetcher.fetch(key.via().request(Secret.plain(url)));
        InputStream body = response.open()) {
      // Evidence takes a page or two from a site, so a long crawl delay is no ban.
      return new SimpleRobotRulesParser(Long.MAX_VALUE, 0)
          .parseContent(
              url, body.readNBytes(LARGEST_FILE), response.contentType(), List.of("wiredesk"));
    } catch (FetchException e) {
      if (e.status() >= 400 && e.status() < 500 && e.status() != 429) {
        return new SimpleRobotRules(RobotRulesMode.ALLOW_ALL);
      }
      throw e.status() == 0 ? e : new InputException("for robots.txt, " + e.getMessage(), e);
    } catch (IOException e) {
      throw new InputException("the site's robots.txt cannot be read", e);
    }
  }
}
