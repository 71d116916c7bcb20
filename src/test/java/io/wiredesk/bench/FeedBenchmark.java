package io.wiredesk.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.rometools.rome.feed.synd.SyndFeed;
import com.rometools.rome.io.FeedException;
import com.rometools.rome.io.SyndFeedInput;
import com.rometools.rome.io.XmlReader;
import io.wiredesk.base.Limits;
import io.wiredesk.feed.FeedParser;
import io.wiredesk.feed.FeedType;
import io.wiredesk.item.Feed;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Random;
import java.util.concurrent.TimeUnit;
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
import org.openjdk.jmh.annotations.Warmup;

/** Parsing against Rome in its fastest form. Add {@code -prof gc} to compare memory. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 2)
@Measurement(iterations = 5, time = 1)
@Fork(
    value = 1,
    jvmArgs = {"-Xmx1g", "-XX:+UseSerialGC"})
public class FeedBenchmark {
  private static final String[] WORDS =
      "the harbour reopens after storm repairs and café owners say “trade” is back to normal"
          .split(" ");
  private static final String RSS =
      """
      <rss version="2.0" xmlns:dc="http://purl.org/dc/elements/1.1/"
       xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel><title>News</title>
      <link>https://site.example/</link><description>All of it</description>%s</channel></rss>
      """;
  private static final String ITEM =
      """
      <item><title>%2$s</title><link>https://site.example/%1$d</link>
      <guid isPermaLink="false">%1$d</guid><pubDate>%3$s</pubDate><dc:creator>Desk</dc:creator>
      <category>Ports</category><description>%4$s</description>
      <content:encoded><![CDATA[%5$s]]></content:encoded></item>
      """;
  private static final String ATOM =
      """
      <feed xmlns="http://www.w3.org/2005/Atom"><title>News</title><id>urn:news</id>%s</feed>
      """;
  private static final String ENTRY =
      """
      <entry><title>%2$s</title><link href="https://site.example/%1$d"/><id>urn:%1$d</id>
      <updated>%3$s</updated><author><name>Desk</name></author><category term="Ports"/>
      <summary>%4$s</summary><content type="html">%5$s</content></entry>
      """;

  @Param({"20", "1000", "10000"})
  public int items;

  @Param({"rss", "atom"})
  public String format;

  private final FeedParser parser = new FeedParser(Limits.DEFAULT);
  private byte[] body;

  @Setup
  public void writeFeed() {
    Random random = new Random(1);
    boolean rss = format.equals("rss");
    DateTimeFormatter dates =
        rss ? DateTimeFormatter.RFC_1123_DATE_TIME : DateTimeFormatter.ISO_INSTANT;
    StringBuilder all = new StringBuilder();
    for (int i = 0; i < items; i++) {
      String date =
          dates.format(Instant.ofEpochSecond(1_786_000_000L - i * 9973L).atOffset(ZoneOffset.UTC));
      StringBuilder html = new StringBuilder();
      for (int left = 1 + random.nextInt(10); left > 0; left--) {
        html.append("<p>").append(words(random, 45));
        html.append(" <a href=\"https://site.example/?a=1&amp;b=2\">more</a></p>\n");
      }
      String content =
          rss ? html.toString() : html.toString().replace("&", "&amp;").replace("<", "&lt;");
      all.append(
          (rss ? ITEM : ENTRY).formatted(i, words(random, 8), date, words(random, 25), content));
    }
    body = (rss ? RSS : ATOM).formatted(all).getBytes(UTF_8);
  }

  @Benchmark
  public Feed wiredesk() {
    return parser.parse(new ByteArrayInputStream(body), null, null, FeedType.AUTO, ZoneOffset.UTC);
  }

  @Benchmark
  public SyndFeed rome() throws IOException, FeedException {
    SyndFeedInput input = new SyndFeedInput();
    input.setXmlHealerOn(false);
    return input.build(new XmlReader(new ByteArrayInputStream(body)));
  }

  private static String words(Random random, int count) {
    return String.join(" ", random.ints(count, 0, WORDS.length).mapToObj(i -> WORDS[i]).toList());
  }
}
