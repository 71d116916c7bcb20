package io.wiredesk.desk.evidence;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A statement with its citation.
 *
 * @param text the statement followed by its limits: the quote itself, or a checked paraphrase
 * @param quote word for word from the page
 * @param limits further quotes of the page that limit it
 * @param url the address that was fetched
 * @param page the page's title
 * @param retrieved when, in ISO 8601
 */
public record Fact(
    String text,
    String quote,
    List<String> limits,
    @Nullable Availability availability,
    String url,
    String page,
    boolean primary,
    String retrieved) {

  /** The same citation for other words. */
  public Fact stating(String statement) {
    return new Fact(statement, quote, limits, availability, url, page, primary, retrieved);
  }

  /** All that the citation covers. */
  public String quoted() {
    return new Quote(quote, limits, availability).withLimits();
  }
}
