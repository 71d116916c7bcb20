package io.wiredesk.cli;

import io.wiredesk.base.InputException;
import io.wiredesk.base.Times;
import io.wiredesk.feed.FeedParser;
import io.wiredesk.feed.FeedType;
import io.wiredesk.item.Feed;
import io.wiredesk.item.Item;
import io.wiredesk.item.Payload;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "parse", description = "Print every item of feed files, in document order.")
final class ParseVerb extends Verb {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A feed file, or - for standard input.")
  List<String> files;

  @Option(names = "--type", description = "auto (the default), xml or json.")
  FeedType type = FeedType.AUTO;

  @Option(names = "--zone", description = "The zone of dates that name none. Default: UTC.")
  ZoneId zone = ZoneOffset.UTC;

  @Option(names = "--url", description = "The feed's address, for its relative links.")
  @Nullable String url;

  @Override
  public Integer call() {
    FeedParser parser = new FeedParser(home().limits());
    int exit = 0;
    for (String file : files) {
      Map<String, Object> line = new LinkedHashMap<>(Map.of("source", file));
      Feed feed;
      try {
        feed = read(parser, file);
      } catch (InputException e) {
        exit = 1;
        if (json) {
          line.put("error", String.valueOf(e.getMessage()));
          terminal().json(line);
        } else {
          terminal().note("wiredesk: " + file + ": " + e.getMessage());
        }
        continue;
      }
      if (json) {
        line.put("feed", Payload.feed(feed, url));
        line.put("items", feed.items().stream().map(Payload::item).toList());
        terminal().json(line);
      } else {
        show(file, feed);
      }
    }
    return exit;
  }

  private Feed read(FeedParser parser, String file) {
    if (file.matches("(?i)https?://.*")) {
      throw new InputException("parse reads files; for an address, use fetch --dry-run");
    }
    try (InputStream body = file.equals("-") ? terminal().in() : new FileInputStream(file)) {
      return parser.parse(body, null, url, type, zone);
    } catch (IOException e) {
      throw new InputException("cannot open " + e.getMessage(), e);
    }
  }

  private void show(String file, Feed feed) {
    int count = feed.items().size();
    String title = feed.title() == null ? "" : feed.title() + ", ";
    terminal().line(file + ": " + title + count + (count == 1 ? " item" : " items"));
    if (count > 0) {
      terminal()
          .table(
              List.of("DATE", "TITLE", "LINK"), feed.items().stream().map(ParseVerb::row).toList());
    }
  }

  static List<String> row(Item item) {
    String unread = item.pubDate() == null ? "-" : "unreadable: " + item.pubDate();
    return List.of(
        item.published() == null ? unread : Times.iso(item.published()),
        Objects.requireNonNullElse(item.title(), "-"),
        Objects.requireNonNullElse(item.link(), "-"));
  }
}
