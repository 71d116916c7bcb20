package io.wiredesk.desk.triage;

import io.wiredesk.base.Home;
import io.wiredesk.base.InputException;
import io.wiredesk.base.Secret;
import io.wiredesk.config.Addresses;
import io.wiredesk.feed.FeedParser;
import io.wiredesk.feed.FeedType;
import io.wiredesk.fetch.Access;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.fetch.Reach;
import io.wiredesk.fetch.Request;
import io.wiredesk.fetch.Response;
import io.wiredesk.fetch.Validators;
import io.wiredesk.item.Html;
import io.wiredesk.item.Item;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Lists the articles at one place of the inventory: a feed, a sitemap or a Markdown folder. */
final class InventoryReader {
  /** {@code complete} is false for a feed, which shows the latest articles only. */
  record Listing(List<Published> articles, boolean complete) {}

  private final Fetcher fetcher;
  private final FeedParser parser;

  InventoryReader(Home home, Fetcher fetcher) {
    this.fetcher = fetcher;
    this.parser = new FeedParser(home.limits());
  }

  /** {@code place} is a web or {@code file:} address. */
  Listing read(Secret place) {
    if (!Addresses.isWeb(place.value())) {
      Path path = Path.of(URI.create(place.value()));
      if (Files.isDirectory(path)) {
        return new Listing(MarkdownFolder.read(path), true);
      }
    }
    try (Response response = fetch(place, Reach.TYPED)) {
      byte[] body = bytes(response);
      if (Sitemaps.isSitemap(body)) {
        Reach reach = Reach.ledBy(place.value());
        return new Listing(Sitemaps.read(body, part -> part(part, reach)), true);
      }
      InputStream in = new ByteArrayInputStream(body);
      List<Published> articles = new ArrayList<>();
      for (Item item :
          parser
              .parse(in, response.contentType(), response.url(), FeedType.AUTO, ZoneOffset.UTC)
              .items()) {
        String title = Objects.requireNonNullElse(item.title(), "");
        String html = item.description() != null ? item.description() : item.content();
        String url = item.link() != null ? item.link() : item.guid();
        articles.add(
            new Published(url == null ? title : url, title, html == null ? "" : Html.text(html)));
      }
      return new Listing(articles, false);
    }
  }

  private byte[] part(String url, Reach reach) {
    try (Response response = fetch(Secret.plain(url), reach)) {
      return bytes(response);
    }
  }

  private Response fetch(Secret url, Reach reach) {
    return fetcher.fetch(Request.feed(url, Access.DEFAULT, Validators.NONE, reach));
  }

  private static byte[] bytes(Response response) {
    try (InputStream body = response.open()) {
      return body.readAllBytes();
    } catch (IOException e) {
      throw new InputException("cannot read " + response.url() + ": " + e.getMessage(), e);
    }
  }
}
