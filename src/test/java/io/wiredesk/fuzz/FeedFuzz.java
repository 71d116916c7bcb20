package io.wiredesk.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.base.InputException;
import io.wiredesk.base.Json;
import io.wiredesk.base.Limits;
import io.wiredesk.feed.FeedParser;
import io.wiredesk.feed.FeedType;
import io.wiredesk.item.Feed;
import io.wiredesk.item.Item;
import io.wiredesk.item.Payload;
import java.io.ByteArrayInputStream;
import java.time.ZoneOffset;

/** Any body is refused with a message, or gives items that can be written as JSON. */
public final class FeedFuzz {
  private static final FeedParser PARSER = new FeedParser(Limits.DEFAULT);
  private static final String URL = "https://site.example/blog/feed";

  private FeedFuzz() {}

  public static void fuzzerTestOneInput(byte[] body) {
    Feed feed;
    try {
      feed = PARSER.parse(new ByteArrayInputStream(body), null, URL, FeedType.AUTO, ZoneOffset.UTC);
    } catch (InputException refused) {
      assertThat(refused.getMessage()).isNotBlank();
      return;
    }
    assertStorable(Payload.feed(feed, URL));
    for (Item item : feed.items()) {
      assertStorable(Payload.item(item));
      if (item.link() != null) {
        assertThat(item.link()).contains(":");
      }
    }
  }

  /** PostgreSQL refuses text with a zero in it. */
  private static void assertStorable(Object payload) {
    String json = Json.MAPPER.writeValueAsString(payload);
    assertThat(json.replace("\\\\", "")).doesNotContain("\\u0000");
  }
}
