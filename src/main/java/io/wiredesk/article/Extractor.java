package io.wiredesk.article;

import io.wiredesk.base.InputException;
import io.wiredesk.base.Limits;
import io.wiredesk.base.UsageException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;
import org.jsoup.select.Evaluator;
import org.jsoup.select.Selector;
import org.jspecify.annotations.Nullable;

/** Finds the article in a web page. Safe to share between threads. */
public final class Extractor {
  private final Limits limits;

  public Extractor(Limits limits) {
    this.limits = limits;
  }

  /**
   * Reads a page, and leaves the stream open.
   *
   * @param url the page's address; without one, links are resolved against its canonical URL
   * @param keep CSS selectors of the main text; when none matches, the general rules find it
   * @param remove CSS selectors of what to leave out
   * @throws WallException if the page shows something else in place of its article
   * @throws InputException if it is not HTML, is past a limit or has no text
   */
  public Article extract(
      InputStream body,
      @Nullable String contentType,
      @Nullable String url,
      List<String> keep,
      List<String> remove) {
    Document page = PageParser.parse(body, contentType, url, limits);
    Metadata metadata = inspect(page);
    String canonicalUrl = metadata.canonicalUrl();
    if (page.baseUri().isEmpty() && canonicalUrl != null) {
      page.setBaseUri(canonicalUrl);
    }
    remove.forEach(selector -> page.body().select(compile(selector)).remove());
    Element kept = kept(page, keep);
    Layout layout =
        kept == null
            ? new Layout(page.body(), new Roles()::of)
            : new Layout(kept, Roles::ofVisibility);
    String title = metadata.title(layout);
    Survey survey = new Survey(layout, title, metadata.isDiscussion(page.baseUri()));
    MainText main = kept == null ? MainText.find(survey) : MainText.whole(layout);
    WallException.Kind wall = Walls.find(survey, main, metadata);
    if (wall != null) {
      throw new WallException(wall);
    }
    List<Block> blocks =
        main.passages().stream()
            .filter(passage -> !passage.text().isEmpty())
            .map(passage -> new Block(passage.kind(), passage.text()))
            .toList();
    if (blocks.isEmpty()) {
      throw new InputException("the page has no text");
    }
    return new Article(
        title,
        metadata.author(),
        metadata.published(),
        canonicalUrl,
        metadata.language(),
        blocks.stream().map(Block::text).collect(Collectors.joining("\n")),
        new Markdown(main).text(),
        Link.in(main.untrimmed()),
        blocks);
  }

  /** Throws a {@link UsageException} that names the fault, unless this is a CSS selector. */
  public static void checkSelector(String selector) {
    compile(selector);
  }

  private static Evaluator compile(String selector) {
    try {
      return Selector.evaluatorOf(selector);
    } catch (Selector.SelectorParseException | IllegalArgumentException e) {
      throw new UsageException("'" + selector + "' is not a CSS selector: " + e.getMessage(), e);
    }
  }

  /** Reads the metadata and checks the nesting, in one pass. */
  private Metadata inspect(Document page) {
    Metadata metadata = new Metadata();
    page.traverse(
        (node, depth) -> {
          if (node instanceof Element element) {
            if (depth > limits.nesting()) {
              throw PageParser.tooDeep(limits);
            }
            metadata.read(element);
          }
        });
    return metadata;
  }

  /** The outermost elements that the selectors match, moved into one, or null if none does. */
  private static @Nullable Element kept(Document page, List<String> selectors) {
    if (selectors.isEmpty()) {
      return null;
    }
    Elements matches = page.body().select(compile(String.join(", ", selectors)));
    Set<Element> matched = new HashSet<>(matches);
    Element kept = new Element("div");
    kept.setBaseUri(page.baseUri());
    matches.stream()
        .filter(match -> match.parents().stream().noneMatch(matched::contains))
        .toList()
        .forEach(match -> kept.appendElement("div").appendChild(match.clone()));
    return matches.isEmpty() ? null : kept;
  }
}
