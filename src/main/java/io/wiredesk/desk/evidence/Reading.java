package io.wiredesk.desk.evidence;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The evidence behind one lead.
 *
 * @param page the page that it links to
 * @param citations that page's links that may lead to a primary announcement
 * @param announcement the announcement, once it was looked for and found
 */
public record Reading(Lead lead, Page page, List<Citation> citations, @Nullable Page announcement) {
  private static final Pattern SITE_NAME = Pattern.compile(" [-–—|·»] ");

  public boolean citesAnAnnouncement() {
    return !page.primary() && !citations.isEmpty();
  }

  /**
   * Names the lead and what was found, so it changes when a second reading finds something else.
   */
  public String key() {
    List<String> found =
        pages().stream()
            .flatMap(page -> page.facts().stream())
            .map(fact -> fact.primary() + fact.quoted())
            .toList();
    return lead.id() + ":" + Integer.toHexString(found.hashCode());
  }

  /** The item's headline, without the site's name that some feeds put after it. */
  public String title() {
    String ofItem = Words.line(lead.title());
    String headline = Words.plain(page.title());
    return ofItem.isEmpty()
        ? page.title()
        : SITE_NAME
            .matcher(ofItem)
            .results()
            .map(separator -> ofItem.substring(0, separator.start()))
            .filter(start -> Words.plain(start).equals(headline))
            .findFirst()
            .orElse(ofItem);
  }

  Reading citing(Page cited) {
    return new Reading(lead, page, citations, cited);
  }

  List<Page> pages() {
    return announcement == null ? List.of(page) : List.of(announcement, page);
  }
}
