package io.wiredesk.article;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The main text of a page, without its headline, and what the page says about itself.
 *
 * @param text the page's own words, one block a line; only code keeps its line breaks
 * @param links the first links of the main text and of its credits, in order
 */
public record Article(
    @Nullable String title,
    @Nullable String author,
    @Nullable Instant published,
    @Nullable String canonicalUrl,
    @Nullable String language,
    String text,
    String markdown,
    List<Link> links,
    List<Block> blocks) {
  /** The Markdown, under the title as its heading. */
  public String document() {
    return title == null ? markdown : Markdown.heading(title) + "\n\n" + markdown;
  }
}
