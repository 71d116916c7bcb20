package io.wiredesk.feed;

import io.wiredesk.item.Feed;
import io.wiredesk.item.Item;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives items what they take from their feed, which may come after them in the document. */
final class Inheritance {
  private Inheritance() {}

  /**
   * Resolves the links that are still relative against an absolute feed link, else {@code url}, and
   * gives {@code author} to the items that name none.
   */
  static Feed apply(Feed feed, @Nullable String url, @Nullable String author) {
    String link = feed.link();
    String base = link != null && Links.isWeb(link) ? link : url;
    List<Item> items = new ArrayList<>(feed.items().size());
    for (Item item : feed.items()) {
      Item.Enclosure file = item.enclosure();
      items.add(
          new Item(
              item.title(),
              item.link() == null ? null : Links.resolve(base, item.link()),
              item.pubDate(),
              item.published(),
              item.guid(),
              item.description(),
              item.content(),
              item.author() == null ? author : item.author(),
              item.categories(),
              file == null
                  ? null
                  : new Item.Enclosure(Links.resolve(base, file.url()), file.type(), file.length()),
              item.raw()));
    }
    return new Feed(
        feed.title(),
        link == null ? null : Links.resolve(url, link),
        feed.description(),
        feed.ttl(),
        feed.raw(),
        Collections.unmodifiableList(items));
  }
}
