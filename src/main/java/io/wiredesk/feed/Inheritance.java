package io.wiredesk.feed;

import io.wiredesk.base.Limits;
import io.wiredesk.item.Feed;
import io.wiredesk.item.Item;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives items what they take from their feed, which may come after them in the document. */
final class Inheritance {
  private Inheritance() {}

  /**
   * Resolves the links that are still relative against an absolute feed link, else {@code url}, and
   * gives {@code author} to the items that name none. The items are replaced in their list.
   */
  static Feed apply(Feed feed, @Nullable String url, @Nullable String author, Limits limits) {
    String link = feed.link();
    String base = link != null && Links.isWeb(link) ? link : url;
    Tally tally = new Tally(limits);
    List<Item> items = feed.items();
    items.replaceAll(item -> tally.item(completed(item, base, author)));
    return new Feed(
        feed.title(),
        link == null ? null : Links.resolve(url, link),
        feed.description(),
        feed.ttl(),
        feed.raw(),
        Collections.unmodifiableList(items));
  }

  private static Item completed(Item item, @Nullable String base, @Nullable String author) {
    String link = item.link() == null ? null : Links.resolve(base, item.link());
    String page = link == null ? base : link;
    Item.Enclosure file = item.enclosure();
    return new Item(
        item.title(),
        link,
        item.pubDate(),
        item.published(),
        item.guid(),
        HtmlLinks.resolve(item.description(), page),
        HtmlLinks.resolve(item.content(), page),
        item.author() == null ? author : item.author(),
        item.categories(),
        file == null
            ? null
            : new Item.Enclosure(Links.resolve(base, file.url()), file.type(), file.length()),
        item.raw());
  }
}
