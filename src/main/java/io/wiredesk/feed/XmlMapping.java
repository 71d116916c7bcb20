package io.wiredesk.feed;

import io.wiredesk.item.Feed;
import io.wiredesk.item.Item;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The one mapping from RSS, RDF and Atom elements to items. Feeds mix the vocabularies, so each
 * field has a list of the elements that can give it, best first.
 */
final class XmlMapping {
  private static final String[] TITLES = {
    "title", "atom:title", "dc:title", "dcterms:title", "itunes:title", "media:title"
  };
  private static final String[] SUMMARIES = {
    "description",
    "atom:summary",
    "atom:subtitle",
    "atom:tagline",
    "summary",
    "dc:description",
    "dcterms:abstract",
    "itunes:summary",
    "media:description",
    "itunes:subtitle"
  };
  private static final String[] BODIES = {
    "content:encoded", "atom:content", "xhtml:body", "content", "fullitem", "body"
  };
  private static final String[] DATES = {
    "pubdate",
    "atom:published",
    "atom:issued",
    "published",
    "dcterms:issued",
    "dc:date",
    "dcterms:date",
    "atom:pubdate",
    "atom:updated",
    "atom:modified",
    "updated",
    "dcterms:modified",
    "atom:created",
    "dcterms:created"
  };
  private static final String[] AUTHORS = {
    "dc:creator", "author", "atom:author", "dc:author", "dcterms:creator", "itunes:author"
  };
  private static final Pattern NAMED_ADDRESS =
      Pattern.compile("[^\\s@]++@\\S++ \\((.+)\\)|(.+?) [(<][^\\s@]++@[^\\s)>]++[)>]");

  private final @Nullable String url;
  private final ZoneId zone;
  private final Raw raw = new Raw();

  XmlMapping(@Nullable String url, ZoneId zone) {
    this.url = url;
    this.zone = zone;
  }

  Item item(Part item) {
    Part guid = item.filled("guid", "atom:id");
    String id = guid != null ? guid.takeText() : item.takeAttribute("rdf:about");
    String link = link(item);
    if (link == null && isPermalink(guid, id)) {
      link = item.resolve(id, url);
    }
    String written = null;
    Instant published = null;
    Part date = null;
    for (int i = 0; i < DATES.length && published == null; i++) {
      Part next = item.filled(DATES[i]);
      published = next == null ? null : Dates.parse(next.text(), zone);
      date = published != null || date == null ? next : date;
    }
    if (date != null) {
      written = date.takeText();
    }
    Part source = item.child("atom:source");
    String author = author(item);
    return new Item(
        Texts.plain(orMedia(item, TITLES, "media:title")),
        link,
        written,
        published,
        Texts.orNull(id),
        html(orMedia(item, SUMMARIES, "media:description")),
        html(item.filled(BODIES)),
        author == null && source != null ? author(source) : author,
        categories(item),
        enclosure(item),
        raw.of(item));
  }

  /** {@code root} and {@code channel} are one element in Atom. The items were taken out of both. */
  Feed feed(Part root, Part channel, List<Item> items) {
    String title = Texts.plain(channel.filled(TITLES));
    String link = link(channel);
    String description = Texts.plain(channel.filled(SUMMARIES));
    Part ttl = channel.filled("ttl");
    String minutes = ttl == null ? "" : ttl.text();
    Part list = channel.child("items");
    if (list != null) {
      Raw.drop(list);
    }
    Map<String, Object> rest = new LinkedHashMap<>(raw.of(channel));
    if (!root.equals(channel)) {
      Raw.drop(channel);
      raw.of(root).forEach(rest::putIfAbsent);
    }
    return new Feed(
        title,
        link,
        description,
        minutes.matches("\\d{1,6}") ? Duration.ofMinutes(Integer.parseInt(minutes)) : null,
        rest,
        items);
  }

  private @Nullable String html(@Nullable Part part) {
    String base = part == null ? null : part.base(url);
    String html = Texts.html(part);
    return base == null ? html : HtmlLinks.resolve(html, base);
  }

  private static @Nullable Part orMedia(Part item, String[] names, String media) {
    Part found = item.filled(names);
    for (Part at = item; found == null && at != null; ) {
      Part group = at.child("media:group");
      at = group != null ? group : at.child("media:content");
      found = at == null ? null : at.filled(media);
    }
    return found;
  }

  private @Nullable String link(Part parent) {
    Part plain = parent.filled("link");
    if (plain != null && !plain.text().isEmpty()) {
      return plain.resolve(plain.takeText(), url);
    }
    Part best = null;
    for (Part link : parent.children()) {
      if (isLink(link, "alternate") && (best == null || (!isPage(best) && isPage(link)))) {
        best = link;
      }
    }
    if (best != null) {
      best.takeAttribute("rel");
      return best.resolve(best.takeAttribute("href"), url);
    }
    Part worded = parent.filled("atom:link");
    return worded == null || !worded.attribute("rel").isEmpty() || worded.text().isEmpty()
        ? null
        : worded.resolve(worded.takeText(), url);
  }

  private static boolean isLink(Part part, String relation) {
    if (!part.name.equals("atom:link") && !part.name.equals("link")) {
      return false;
    }
    String rel = part.attribute("rel");
    String name =
        rel.isEmpty() ? "alternate" : rel.replace("http://www.iana.org/assignments/relation/", "");
    return name.equalsIgnoreCase(relation)
        && (!part.attribute("href").isEmpty() || part.pointsAtBase());
  }

  private static boolean isPage(Part link) {
    String type = link.attribute("type");
    return type.isEmpty() || type.contains("html");
  }

  /** Many feeds leave {@code isPermaLink} off a guid that is no address. */
  private static boolean isPermalink(@Nullable Part guid, String id) {
    if (guid == null) {
      return Links.isWeb(id);
    }
    String said = guid.attribute("isPermaLink");
    return guid.name.equals("guid")
        && !said.equalsIgnoreCase("false")
        && (Links.isWeb(id) || id.startsWith("/"));
  }

  static @Nullable String author(Part parent) {
    for (String element : AUTHORS) {
      Part author = parent.filled(element);
      if (author != null && author.hasElements()) {
        Part named = author.filled("atom:name", "name", "atom:email", "email");
        author = named != null ? named : author;
      }
      String name = author == null ? null : Texts.plain(author.takeText());
      if (name != null) {
        Matcher address =
            name.indexOf('@') < 0 || name.length() > 200 ? null : NAMED_ADDRESS.matcher(name);
        return address != null && address.matches()
            ? address.group(address.group(1) == null ? 2 : 1)
            : name;
      }
    }
    return null;
  }

  private static List<String> categories(Part item) {
    Set<String> names = new LinkedHashSet<>();
    for (Part child : item.children()) {
      if (child.name.equals("category")
          || child.name.equals("atom:category")
          || child.name.equals("dc:subject")) {
        String name = child.attribute("term").isEmpty() ? child.text() : child.attribute("term");
        name = name.isEmpty() ? child.attribute("label") : name;
        // One with a scheme or label stays whole in raw, where those say what they belong to.
        if (child.attribute("domain").isEmpty()
            && child.attribute("scheme").isEmpty()
            && child.attribute("label").isEmpty()) {
          child.takeAttribute("term");
          child.takeText();
        }
        String plain = Texts.plain(name);
        if (plain != null) {
          names.add(plain);
        }
      }
    }
    return List.copyOf(names);
  }

  private Item.@Nullable Enclosure enclosure(Part item) {
    for (Part child : item.children()) {
      String address =
          child.name.equals("enclosure") ? "url" : isLink(child, "enclosure") ? "href" : null;
      if (address != null && !child.attribute(address).isEmpty()) {
        child.takeAttribute("rel");
        return new Item.Enclosure(
            child.resolve(child.takeAttribute(address), url),
            Texts.orNull(child.takeAttribute("type")),
            Texts.orNull(child.takeAttribute("length")));
      }
    }
    return mediaFile(item);
  }

  /** The first file of Media RSS or of RDF's enclosure module. It also stays in raw. */
  private Item.@Nullable Enclosure mediaFile(Part parent) {
    for (Part child : parent.children()) {
      Item.Enclosure file =
          switch (child.name) {
            case "media:group" -> mediaFile(child);
            case "media:content" -> file(child, "url", "type", "fileSize");
            case "enc:enclosure" -> file(child, "rdf:resource", "enc:type", "enc:length");
            default -> null;
          };
      if (file != null) {
        return file;
      }
    }
    return null;
  }

  private Item.@Nullable Enclosure file(Part part, String address, String type, String length) {
    return part.attribute(address).isEmpty()
        ? null
        : new Item.Enclosure(
            part.resolve(part.attribute(address), url),
            Texts.orNull(part.attribute(type)),
            Texts.orNull(part.attribute(length)));
  }
}
