package io.wiredesk.article;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** What a page says about itself, in JSON-LD, meta tags and microdata. */
final class Metadata {
  private static final Pattern ISO_DATE =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\d)(?:[T ](\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d{1,9})?)?)"
              + " ?([+-]\\d\\d(?::?\\d\\d)?)?)?");
  private static final Pattern TITLE_SEPARATOR = Pattern.compile(" (?:[|–—·•»/-]|::) ");
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");
  private static final Pattern THREAD_PATH =
      Pattern.compile(
          "//(forums?|discuss)\\.|/(threads?|forums?|t|questions)/|viewtopic|showthread");
  private static final int HEADINGS_COMPARED = 40;
  private static final int LONGEST_VALUE = 1000;

  private final Map<String, String> values = new HashMap<>();
  private final LinkedData linkedData = new LinkedData();
  private @Nullable Element canonical;
  private boolean scripted;
  private boolean discussion;

  /** Takes note of one element. The first value under each name stands. */
  void read(Element element) {
    discussion |= LinkedData.namesDiscussion(element.attr("itemtype"));
    switch (element.normalName()) {
      case "meta" -> {
        for (String key : List.of("property", "name", "itemprop", "http-equiv")) {
          note(element.attr(key).toLowerCase(Locale.ROOT), element.attr("content"));
        }
      }
      case "html" -> note("<lang>", element.attr(element.hasAttr("lang") ? "lang" : "xml:lang"));
      case "title" ->
          note(
              element.tag().namespace().equals(Parser.NamespaceHtml) ? "<title>" : "",
              element.ownText());
      case "time" -> {
        boolean published =
            element.hasAttr("pubdate")
                || element.attr("itemprop").contains("datePublished")
                || element.className().contains("publish");
        note(published ? "datepublished" : "", element.attr("datetime"));
      }
      case "a" -> {
        if (element.attr("rel").equals("author")) {
          values.computeIfAbsent("<author>", name -> element.text());
        }
      }
      case "link" -> {
        if (canonical == null && element.attr("rel").equalsIgnoreCase("canonical")) {
          canonical = element;
        }
      }
      case "noscript" -> scripted = true;
      case "script" -> {
        if (element.attr("type").startsWith("application/ld+json")) {
          linkedData.read(element.data());
        } else {
          scripted = true;
        }
      }
      default -> {}
    }
  }

  private void note(String name, String value) {
    if (!name.isEmpty() && !value.isBlank() && value.length() <= LONGEST_VALUE) {
      values.putIfAbsent(name, value);
    }
  }

  /** The heading that the page's titles agree with, or else the best of those titles. */
  @Nullable String title(Layout layout) {
    List<String> titles =
        candidates(linkedData.text("headline"), "og:title", "twitter:title", "<title>").toList();
    List<Passage> headings = new ArrayList<>();
    for (Passage passage : layout.passages) {
      int level = passage.kind() == Block.Kind.HEADING ? passage.box().headingLevel() : 0;
      if ((level == 1 || level == 2) && passage.size() > 0 && headings.size() < HEADINGS_COMPARED) {
        headings.add(passage);
      }
    }
    String site = first(null, "og:site_name");
    String best = null;
    for (Passage heading : headings) {
      String text = heading.text();
      if (!text.equals(site)
          && (best == null || text.length() > best.length())
          && titles.stream().anyMatch(t -> names(t, heading))) {
        best = text;
      }
    }
    if (best != null) {
      return best;
    }
    return titles.isEmpty()
        ? headings.stream().findFirst().map(Passage::text).orElse(null)
        : withoutSiteName(titles.get(0), site);
  }

  /** Whether a heading is much of a title, or the part of it before a separator. */
  private static boolean names(String title, Passage heading) {
    String text = heading.text();
    return (title.contains(text) && text.length() * 3 > title.length())
        || (title.startsWith(text)
            && heading.linked() == 0
            && TITLE_SEPARATOR.matcher(title.substring(text.length())).lookingAt());
  }

  private static String withoutSiteName(String title, @Nullable String site) {
    Matcher separator = TITLE_SEPARATOR.matcher(title);
    while (separator.find()) {
      String head = title.substring(0, separator.start());
      String tail = title.substring(separator.end());
      if (head.equalsIgnoreCase(site)) {
        return tail;
      } else if (tail.equalsIgnoreCase(site)
          || (separator.group().equals(" | ") && head.length() > tail.length())) {
        return head;
      }
    }
    return title;
  }

  @Nullable String author() {
    return candidates(linkedData.author(), "author", "article:author", "dc.creator", "<author>")
        .filter(name -> !name.startsWith("http"))
        .map(name -> name.replaceFirst("^(?i)by ", ""))
        .findFirst()
        .orElse(null);
  }

  /** A time without an offset is read as UTC. */
  @Nullable Instant published() {
    return candidates(
            linkedData.text("datePublished"),
            "article:published_time",
            "datepublished",
            "date",
            "pubdate",
            "dc.date.issued",
            "dc.date",
            "dcterms.created")
        .map(Metadata::instant)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private static @Nullable Instant instant(String text) {
    Matcher date = ISO_DATE.matcher(text);
    try {
      return date.lookingAt()
          ? LocalDate.parse(date.group(1))
              .atTime(date.group(2) == null ? LocalTime.MIDNIGHT : LocalTime.parse(date.group(2)))
              .toInstant(date.group(3) == null ? ZoneOffset.UTC : ZoneOffset.of(date.group(3)))
          : null;
    } catch (DateTimeException e) {
      return null;
    }
  }

  @Nullable String canonicalUrl() {
    String linked = canonical == null ? null : Addresses.web(canonical, "href");
    String shared = first(null, "og:url");
    return linked != null || shared == null || !shared.matches("https?://\\S+") ? linked : shared;
  }

  /** A language tag such as {@code en-GB}. */
  @Nullable String language() {
    String tag = first(values.get("<lang>"), "content-language", "og:locale");
    tag = tag == null ? first(linkedData.text("inLanguage")) : tag;
    return tag == null ? null : tag.replace('_', '-');
  }

  boolean isForSubscribers() {
    return "false".equalsIgnoreCase(linkedData.text("isAccessibleForFree"))
        || "locked".equals(values.get("article:content_tier"));
  }

  /** Whether the page is a forum thread or a question, whose replies are its content. */
  boolean isDiscussion(String url) {
    return discussion || linkedData.isDiscussion() || THREAD_PATH.matcher(url).find();
  }

  boolean hasScripts() {
    return scripted;
  }

  private @Nullable String first(@Nullable String preferred, String... names) {
    return candidates(preferred, names).findFirst().orElse(null);
  }

  private Stream<String> candidates(@Nullable String preferred, String... names) {
    return Stream.concat(Stream.ofNullable(preferred), Stream.of(names).map(values::get))
        .filter(value -> value != null && value.length() <= LONGEST_VALUE)
        .map(value -> SPACES.matcher(value).replaceAll(" ").strip())
        .filter(value -> !value.isEmpty());
  }
}
