package io.wiredesk.feed;

import io.wiredesk.base.InputException;
import io.wiredesk.base.Secret;
import io.wiredesk.fetch.Access;
import io.wiredesk.fetch.FetchException;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.fetch.Reach;
import io.wiredesk.fetch.Request;
import io.wiredesk.fetch.Response;
import io.wiredesk.fetch.Validators;
import io.wiredesk.item.Feed;
import io.wiredesk.item.Item;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the feeds of a site. Safe to share between threads. */
public final class Discovery {
  private static final List<String> USUAL_PATHS =
      List.of("feed", "rss", "feed.xml", "rss.xml", "atom.xml", "index.xml", "feed.json");

  private final Fetcher fetcher;
  private final FeedParser parser;

  public Discovery(Fetcher fetcher, FeedParser parser) {
    this.fetcher = fetcher;
    this.parser = parser;
  }

  /**
   * The address itself if it is a feed; else the feeds that its page announces, unfetched; else the
   * working feeds on usual paths, under the page's own or else the site's root.
   *
   * @param url an address; one without a scheme is taken as {@code https}
   * @throws InputException if the address cannot be read and no feed is found
   */
  public List<FoundFeed> discover(String url, Reach reach) {
    String address = withScheme(url.strip());
    String page = address;
    InputException failure = null;
    try (Response response = fetch(address, Access.DEFAULT, reach)) {
      page = response.url();
      return List.of(new FoundFeed(address, parse(response).title()));
    } catch (WebPageException html) {
      if (!html.announced().isEmpty()) {
        return html.announced();
      }
    } catch (InputException e) {
      if (e instanceof FetchException fetch && !isAboutOnePage(fetch)) {
        throw e;
      }
      failure = e;
    }
    // A redirect may have left the typed origin, and the new one is not the operator's choice.
    Reach onward = reach.equals(Reach.TYPED) ? Reach.ledBy(address) : reach;
    List<FoundFeed> found = Links.isWeb(page) ? onUsualPaths(page, onward) : List.of();
    if (found.isEmpty() && failure != null) {
      throw failure;
    }
    return found;
  }

  /** All tries together get the time of one fetch. */
  private List<FoundFeed> onUsualPaths(String page, Reach reach) {
    long deadline = System.nanoTime() + Access.DEFAULT.timeout().toNanos();
    List<FoundFeed> found = new ArrayList<>();
    Set<String> contents = new HashSet<>();
    for (String folder : folders(page)) {
      for (String path : USUAL_PATHS) {
        Duration left = Duration.ofNanos(deadline - System.nanoTime());
        if (left.toMillis() <= 0) {
          return found;
        }
        try (Response response = fetch(folder + path, Access.DEFAULT.withTimeout(left), reach)) {
          Feed feed = parse(response);
          if (contents.add(contents(feed))) {
            found.add(new FoundFeed(folder + path, feed.title()));
          }
        } catch (InputException noFeedThere) {
          if (noFeedThere instanceof FetchException fetch && fetch.status() == 429) {
            return found;
          }
        }
      }
      if (!found.isEmpty()) {
        break;
      }
    }
    return found;
  }

  /** The same for a feed that is served at several paths or in several formats. */
  private static String contents(Feed feed) {
    return feed.title() + feed.items().stream().limit(3).map(Item::link).toList();
  }

  private static Set<String> folders(String page) {
    String root = Links.resolve(page, "/");
    String path = page.split("[?#]", 2)[0];
    boolean file = path.endsWith("/") || path.substring(path.lastIndexOf('/')).contains(".");
    return new LinkedHashSet<>(
        List.of(
            file || path.length() < root.length() ? Links.resolve(page, ".") : path + "/", root));
  }

  /** Sites often turn robots away from their pages, and still serve them their feeds. */
  private static boolean isAboutOnePage(FetchException failure) {
    return failure.status() == 403 || failure.status() == 404 || failure.status() == 406;
  }

  private static String withScheme(String url) {
    return url.matches("[\\p{L}\\d][\\p{L}\\d.-]*(:\\d+)?([/?#].*)?") ? "https://" + url : url;
  }

  private Response fetch(String url, Access access, Reach reach) {
    return fetcher.fetch(Request.feed(Secret.plain(url), access, Validators.NONE, reach));
  }

  private Feed parse(Response response) {
    try (InputStream body = response.open()) {
      return parser.parse(
          body, response.contentType(), response.url(), FeedType.AUTO, ZoneOffset.UTC);
    } catch (IOException e) {
      throw Refusals.unreadable(e);
    }
  }
}
