package io.wiredesk.feed;

import io.wiredesk.base.InputException;
import java.util.List;
import java.util.stream.Collectors;

/** An HTML page came where a feed was expected. The message names the feeds that it announces. */
public final class WebPageException extends InputException {
  private static final int MOST_NAMED = 5;

  private final transient List<FoundFeed> announced;

  WebPageException(String title, List<FoundFeed> announced) {
    super(
        "not a feed but an HTML page"
            + (title.isEmpty() ? "" : " (\"" + title + "\")")
            + (announced.isEmpty()
                ? ", which announces no feed"
                : announced.stream()
                    .limit(MOST_NAMED)
                    .map(FoundFeed::url)
                    .collect(Collectors.joining(", ", ", which announces these feeds: ", ""))));
    this.announced = announced;
  }

  public List<FoundFeed> announced() {
    return announced;
  }
}
