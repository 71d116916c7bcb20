package io.wiredesk.cli;

import io.wiredesk.base.InputException;
import io.wiredesk.feed.Discovery;
import io.wiredesk.feed.FeedParser;
import io.wiredesk.feed.FoundFeed;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.fetch.Reach;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "discover", description = "Find the feeds of a site.")
final class DiscoverVerb extends Verb {
  @Parameters(paramLabel = "URL", description = "A page of the site.")
  String url;

  @Override
  public Integer call() {
    List<FoundFeed> feeds;
    try (Fetcher fetcher = new Fetcher(home())) {
      feeds = new Discovery(fetcher, new FeedParser(home().limits())).discover(url, Reach.TYPED);
    }
    if (feeds.isEmpty()) {
      throw new InputException(
          "no feed found: the page announces none, and none is on a usual path");
    }
    if (json) {
      feeds.forEach(terminal()::json);
    } else {
      terminal()
          .table(
              List.of("TITLE", "URL"),
              feeds.stream()
                  .map(feed -> List.of(Objects.requireNonNullElse(feed.title(), "-"), feed.url()))
                  .toList());
    }
    return 0;
  }
}
