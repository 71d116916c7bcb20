package io.wiredesk.config;

import com.rometools.rome.io.XmlReader;
import io.wiredesk.base.InputException;
import io.wiredesk.base.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileCopyUtils;

/** Subscription lists in OPML, read as forgivingly as feed readers write them. */
public final class Opml {
  private static final int LONGEST_LABEL = 200;
  private static final int DEEPEST_FOLDER = 8;
  private static final Pattern END = Pattern.compile("(?i)</(?:opml|body)\\s*>|<body\\s*/>");
  private static final Pattern GAPS = Pattern.compile("[\\s\\h\\v\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]+");

  private Opml() {}

  /**
   * Every outline that has a feed address, in document order.
   *
   * @throws InputException if this is not a whole OPML document within the page size limit
   */
  public static List<Subscription> read(InputStream in, Limits limits) {
    String text = decode(in, limits);
    Element opml =
        Jsoup.parse(text, Parser.xmlParser().setMaxDepth(limits.nesting())).selectFirst("opml");
    if (opml == null) {
      throw new InputException(
          "not OPML: there is no <opml> element. Export the list from a feed reader");
    }
    if (!END.matcher(text).find()) {
      throw new InputException("the OPML is cut off before </opml>. Export it again");
    }
    List<Subscription> found = new ArrayList<>();
    collect(opml, List.of(), found, limits, 1);
    return found;
  }

  private static String decode(InputStream in, Limits limits) {
    try {
      byte[] bytes = in.readNBytes((int) Math.min(limits.pageBytes(), YamlTree.LARGEST_FILE));
      if (in.read() >= 0) {
        throw new InputException("the OPML is larger than wiredesk.limits.page-size allows");
      }
      try (Reader reader = new XmlReader(new ByteArrayInputStream(bytes))) {
        return FileCopyUtils.copyToString(reader);
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new InputException("cannot read the OPML: " + e, e);
    }
  }

  private static void collect(
      Element parent, List<String> folder, List<Subscription> found, Limits limits, int depth) {
    if (depth >= limits.nesting()) {
      throw new InputException("the OPML is nested deeper than wiredesk.limits.nesting allows");
    }
    for (Element outline : parent.children()) {
      String url = Values.trim(outline.attr("xmlUrl"));
      if (url.isEmpty() && outline.attr("type").matches("(?i)rss|atom")) {
        url = Values.trim(outline.attr("url"));
      }
      String label = label(outline.attr(outline.attr("text").isBlank() ? "title" : "text"));
      List<String> inner = folder;
      if (!url.isEmpty()) {
        found.add(new Subscription(url, label, folder.isEmpty() ? category(outline) : folder));
      } else if (label != null && folder.size() < DEEPEST_FOLDER) {
        inner = Stream.concat(folder.stream(), Stream.of(label)).toList();
      }
      collect(outline, inner, found, limits, depth + 1);
    }
  }

  /** Readers without nested outlines give the folder as {@code category="/Tech/Java,/Other"}. */
  private static List<String> category(Element outline) {
    return Stream.of(outline.attr("category").split(",", 2)[0].split("/", DEEPEST_FOLDER))
        .map(Opml::label)
        .filter(Objects::nonNull)
        .toList();
  }

  /** One short line of printable text, or null. */
  static @Nullable String label(@Nullable String text) {
    if (text == null) {
      return null;
    }
    String start = text.length() > LONGEST_LABEL ? text.substring(0, LONGEST_LABEL) : text;
    String label = GAPS.matcher(start).replaceAll(" ").strip();
    return label.isEmpty() ? null : label;
  }

  /** An OPML 2.0 document with an outline for each folder. */
  public static String write(List<Subscription> subscriptions) {
    Document document =
        Jsoup.parse(
            "<opml version='2.0'><head><title>wiredesk sources</title></head><body/></opml>",
            Parser.xmlParser());
    Element body = document.expectFirst("body");
    Map<List<String>, Element> folders = new HashMap<>();
    for (Subscription feed : subscriptions) {
      Element parent = body;
      for (int depth = 0; depth < feed.folder().size(); depth++) {
        Element outer = parent;
        String name = feed.folder().get(depth);
        parent =
            folders.computeIfAbsent(
                feed.folder().subList(0, depth + 1), path -> outline(outer, name));
      }
      outline(parent, Objects.requireNonNullElse(feed.title(), feed.url()))
          .attr("type", "rss")
          .attr("xmlUrl", feed.url());
    }
    document.outputSettings().prettyPrint(true).outline(true).indentAmount(2);
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + document.outerHtml();
  }

  private static Element outline(Element parent, String name) {
    return parent.appendElement("outline").attr("text", name).attr("title", name);
  }
}
