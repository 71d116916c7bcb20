package io.wiredesk.bench;

import io.wiredesk.base.Limits;
import io.wiredesk.base.Secret;
import io.wiredesk.config.Configuration;
import io.wiredesk.config.ToolkitSpec;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.testing.Site;
import io.wiredesk.toolkit.Newsroom;
import io.wiredesk.toolkit.Reply;
import io.wiredesk.toolkit.Toolkit;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Each tool against a loopback site: a first call, and one that the server answers with 304. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 2, time = 1)
public class ToolkitBenchmark {
  /** Items in the feed, paragraphs on the page, and feeds on the list. */
  @Param({"50", "5000"})
  public int size;

  private final Site site = new Site();
  private final Fetcher fetcher =
      new Fetcher(Limits.DEFAULT, List.of(), SystemDefaultDnsResolver.INSTANCE);
  private Configuration configuration;
  private Toolkit used;
  private Map<String, String> feed;
  private Map<String, String> page;

  @Setup
  public void serve() {
    String url = site.serveWithEtag("/feed", Newsroom.feed(site.url(""), size));
    String html =
        Newsroom.page(size)
            .replace("<head>", "<head><link rel=alternate type=application/rss+xml href=/feed>");
    feed = Map.of("feed_url", url + "?0", "keywords", "envio");
    page = Map.of("url", site.serveWithEtag("/page", html));
    List<Secret> feeds =
        IntStream.range(0, size).mapToObj(n -> Secret.plain(url + "?" + n)).toList();
    configuration =
        new Configuration(
            List.of(), Map.of(), List.of(), new ToolkitSpec(feeds, false, 20_000, Set.of()));
    used = fresh();
  }

  @TearDown
  public void stop() {
    fetcher.close();
    site.close();
  }

  @Benchmark
  public Reply feedItemsFirst() {
    return fresh().call("get_feed_items", feed);
  }

  @Benchmark
  public Reply feedItemsAgain() {
    return used.call("get_feed_items", feed);
  }

  @Benchmark
  public Reply articleFirst() {
    return fresh().call("read_article", page);
  }

  @Benchmark
  public Reply articleAgain() {
    return used.call("read_article", page);
  }

  @Benchmark
  public Reply discoverFeeds() {
    return used.call("discover_feeds", page);
  }

  @Benchmark
  public Reply listFeeds() {
    return used.call("list_feeds", Map.of());
  }

  private Toolkit fresh() {
    return new Toolkit(() -> configuration, fetcher, Limits.DEFAULT);
  }
}
