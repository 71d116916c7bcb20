package io.wiredesk.action;

import io.wiredesk.item.Html;
import io.wiredesk.item.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * What the next run would do.
 *
 * @param feed the feed's public fields
 * @param items what it would emit, in the format asked for
 * @param verdicts one for each of the feed's items, in document order
 */
public record Preview(Map<String, Object> feed, List<Object> items, List<Verdict> verdicts) {
  private static final int LONGEST_TEASER = 600;
  private static final int DATES_NAMED = 5;
  private static final Pattern TRAILS_OFF =
      Pattern.compile("(?i)…|\\.\\.\\.|read more|continue reading");
  private static final int ENDING = 40;

  /** The dates that could not be read, as the feed wrote them. */
  public List<String> unreadableDates() {
    return all().stream()
        .filter(item -> item.published() == null)
        .map(Item::pubDate)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  /** Whether every item links to a page, and has only a short or cut-off text of its own. */
  public boolean teasersOnly() {
    return !verdicts.isEmpty() && all().stream().allMatch(Preview::isTeaser);
  }

  /** What a person should know about this feed, in sentences. */
  public List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    List<String> dates = unreadableDates();
    if (!dates.isEmpty()) {
      int named = Math.min(dates.size(), DATES_NAMED);
      remarks.add(
          "Unreadable dates, whose items count as undated: \""
              + String.join("\", \"", dates.subList(0, named))
              + (named < dates.size() ? "\" and " + (dates.size() - named) + " more." : "\"."));
    }
    if (teasersOnly()) {
      remarks.add("The feed holds only teasers. The option full adds each item's article.");
    }
    return remarks;
  }

  private List<Item> all() {
    return verdicts.stream().map(Verdict::item).toList();
  }

  private static boolean isTeaser(Item item) {
    String text = Html.text(Objects.requireNonNullElse(item.html(), ""));
    return item.link() != null
        && (text.length() <= LONGEST_TEASER
            || TRAILS_OFF.matcher(text.substring(text.length() - ENDING)).find());
  }
}
