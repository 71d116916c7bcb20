package io.wiredesk.desk.evidence;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of a page: a few quotes, never its text.
 *
 * @param url the address that was fetched, after redirects
 * @param publisher equal for pages of one site
 * @param primary whether its publisher speaks for itself
 * @param retrieved when, in ISO 8601
 * @param figures the keys of every figure on it, to confirm those of other pages
 * @param gap why it is only a lead, if it gave no evidence
 * @param down whether that was an outage, which may pass
 */
public record Page(
    String url,
    String title,
    String publisher,
    boolean primary,
    String retrieved,
    List<Quote> quotes,
    Set<String> figures,
    Sketch sketch,
    @Nullable String gap,
    boolean down) {

  static Page unread(String url, String title, String retrieved, String gap, boolean down) {
    return new Page(url, title, "", false, retrieved, List.of(), Set.of(), Sketch.NONE, gap, down);
  }

  public List<Fact> facts() {
    return quotes.stream()
        .map(
            q ->
                new Fact(
                    q.withLimits(),
                    q.text(),
                    q.limits(),
                    q.availability(),
                    url,
                    title,
                    primary,
                    retrieved))
        .toList();
  }

  boolean isIndependentOf(Page other) {
    return !publisher.equals(other.publisher) && !sketch.copies(other.sketch);
  }
}
