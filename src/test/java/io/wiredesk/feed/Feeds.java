package io.wiredesk.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wiredesk.base.Limits;
import io.wiredesk.item.Feed;
import io.wiredesk.item.Item;
import java.io.ByteArrayInputStream;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Short ways to write and parse a feed in a test. */
final class Feeds {
  static final String URL = "https://host.example/feeds/main.xml";

  private Feeds() {}

  static Feed parse(String body) {
    return parse(body, Limits.DEFAULT);
  }

  static Feed parse(String body, Limits limits) {
    return new FeedParser(limits)
        .parse(
            new ByteArrayInputStream(body.getBytes(UTF_8)),
            null,
            URL,
            FeedType.AUTO,
            ZoneOffset.UTC);
  }

  static Feed parse(byte[] body, @Nullable String contentType, FeedType type) {
    return new FeedParser(Limits.DEFAULT)
        .parse(new ByteArrayInputStream(body), contentType, URL, type, ZoneOffset.UTC);
  }

  static String rss(String channel) {
    return "<rss version='2.0'><channel>" + channel + "</channel></rss>";
  }

  static String atom(String feed) {
    return "<feed xmlns='http://www.w3.org/2005/Atom'>" + feed + "</feed>";
  }

  static String json(String items) {
    return "{\"version\": \"https://jsonfeed.org/version/1.1\", \"items\": [" + items + "]}";
  }

  static Item item(String fields) {
    return parse(rss("<item>" + fields + "</item>")).items().get(0);
  }

  static Item entry(String fields) {
    return parse(atom("<entry>" + fields + "</entry>")).items().get(0);
  }
}
