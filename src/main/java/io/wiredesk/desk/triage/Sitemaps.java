package io.wiredesk.desk.triage;

import static java.nio.charset.StandardCharsets.UTF_8;

import crawlercommons.sitemaps.AbstractSiteMap;
import crawlercommons.sitemaps.SiteMap;
import crawlercommons.sitemaps.SiteMapIndex;
import crawlercommons.sitemaps.SiteMapParser;
import crawlercommons.sitemaps.SiteMapURL;
import crawlercommons.sitemaps.UnknownFormatException;
import crawlercommons.sitemaps.extension.Extension;
import crawlercommons.sitemaps.extension.ExtensionMetadata;
import crawlercommons.sitemaps.extension.NewsAttributes;
import io.wiredesk.base.InputException;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.hc.core5.net.PercentCodec;

/** The articles that a sitemap lists. It has no titles, so the words of each address stand in. */
final class Sitemaps {
  private static final int MOST_PARTS = 200;
  private static final int LOOK_BYTES = 4096;
  private static final Pattern ROOT = Pattern.compile("<(?:\\w+:)?(?:urlset|sitemapindex)\\b");
  private static final Pattern LISTING =
      Pattern.compile("/(?:tags?|categor(?:y|ies)|authors?|page)/");

  private Sitemaps() {}

  static boolean isSitemap(byte[] body) {
    boolean gzipped = body.length > 1 && body[0] == 0x1f && body[1] == (byte) 0x8b;
    return gzipped
        || ROOT.matcher(new String(body, 0, Math.min(body.length, LOOK_BYTES), UTF_8)).find();
  }

  /** {@code fetch} gets the parts of a sitemap index. */
  static List<Published> read(byte[] body, Function<String, byte[]> fetch) {
    AbstractSiteMap map = parse(body);
    if (!(map instanceof SiteMapIndex index)) {
      return articles(map);
    }
    if (index.getSitemaps().size() > MOST_PARTS) {
      throw new InputException("the sitemap index has more than " + MOST_PARTS + " parts");
    }
    List<Published> articles = new ArrayList<>();
    for (AbstractSiteMap part : index.getSitemaps()) {
      articles.addAll(articles(parse(fetch.apply(part.getUrl().toString()))));
    }
    return articles;
  }

  /** The words of a path's last part: /blog/2026-03-01-acme-1-2-is-out/ gives "acme 1.2 is out". */
  static String titleOf(String path) {
    String slug = path.replaceFirst("(?:/index)?(?:\\.[a-z]{2,8})?/*$", "");
    return PercentCodec.decode(slug.substring(slug.lastIndexOf('/') + 1), UTF_8)
        .replaceFirst("^\\d{4}-\\d\\d-\\d\\d-", "")
        .replaceAll("(?<=\\d)-(?=\\d)", ".")
        .replaceAll("[-_+]+", " ");
  }

  private static AbstractSiteMap parse(byte[] body) {
    SiteMapParser parser = new SiteMapParser(false, false);
    parser.enableExtension(Extension.NEWS);
    try {
      // The parser wants an address only for its messages, and the real one may hold a secret.
      return parser.parseSiteMap(body, URI.create("file:/sitemap.xml").toURL());
    } catch (UnknownFormatException | IOException | IllegalArgumentException e) {
      throw new InputException("the sitemap cannot be read: " + e.getMessage(), e);
    }
  }

  private static List<Published> articles(AbstractSiteMap map) {
    List<Published> articles = new ArrayList<>();
    if (map instanceof SiteMap pages) {
      for (SiteMapURL page : pages.getSiteMapUrls()) {
        String path = page.getUrl().getPath();
        ExtensionMetadata[] news = page.getAttributesForExtension(Extension.NEWS);
        String title =
            news != null
                    && news.length > 0
                    && news[0] instanceof NewsAttributes item
                    && item.getTitle() != null
                ? item.getTitle()
                : titleOf(path);
        if (!title.isBlank() && !LISTING.matcher(path).find()) {
          articles.add(new Published(page.getUrl().toString(), title, ""));
        }
      }
    }
    return articles;
  }
}
