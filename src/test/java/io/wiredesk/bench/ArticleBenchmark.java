package io.wiredesk.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wiredesk.article.Article;
import io.wiredesk.article.Extractor;
import io.wiredesk.base.Limits;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import net.dankito.readability4j.Readability4J;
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

/** From a page's bytes to its text and Markdown, beside Readability4J's bytes to text. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class ArticleBenchmark {
  private static final String URL = "https://news.example/2026/harbour";
  private static final String[] WORDS =
      "the harbour council said that ferries would return after a long repair of its northern quay"
          .split(" ", -1);

  /** The page's shape: {@code larger} has ten times the content, {@code deeper} the nesting. */
  @Param({"usual", "larger", "deeper"})
  public String shape;

  private final Extractor extractor = new Extractor(Limits.DEFAULT);
  private final Random random = new Random(1);
  private byte[] page;

  @Setup
  public void writePage() {
    int scale = shape.equals("larger") ? 10 : 1;
    int depth = shape.equals("deeper") ? 400 : 40;
    StringBuilder html = new StringBuilder("<!doctype html><html lang=en><meta charset=utf-8>");
    html.append("<title>Harbour reopens | News</title><script>")
        .append("window.state.push({id: 1, seen: false});".repeat(500 * scale))
        .append("</script><nav class=site-nav><ul>");
    for (int i = 0; i < 150 * scale; i++) {
      html.append("<li class=menu-item><a href=/section/%d>%s</a>".formatted(i, words(2)));
    }
    html.append("</ul></nav>");
    for (int i = 0; i < depth; i++) {
      html.append("<div class=layer-%d><span>%s</span>".formatted(i, words(1)));
    }
    html.append("<article><h1>Harbour reopens</h1><div class=story>");
    for (int i = 0; i < 6 * scale; i++) {
      html.append(section(i));
    }
    html.append("</div></article>").append("</div>".repeat(depth));
    for (int i = 0; i < 30 * scale; i++) {
      html.append(
          "<div class=card><img src=/%d.jpg><h3><a href=/story/%d>%s</a></h3><p>%s.</p></div>"
              .formatted(i, i, words(7), words(20)));
    }
    page = html.toString().getBytes(UTF_8);
  }

  @Benchmark
  public Article wiredesk() {
    return extractor.extract(
        new ByteArrayInputStream(page), "text/html", URL, List.of(), List.of());
  }

  @Benchmark
  public String readability4j() {
    return new Readability4J(URL, new String(page, UTF_8)).parse().getTextContent();
  }

  private String section(int number) {
    StringBuilder html = new StringBuilder("<h2>" + words(5) + "</h2>");
    for (int i = 0; i < 4; i++) {
      html.append(
          "<p>%s, <a href=/report/%d>%s</a> %s <em>%s</em>.</p>"
              .formatted(words(25), number, words(3), words(25), words(2)));
    }
    return html.append("<ul><li>%s<li>%s</ul>".formatted(words(9), words(9)))
        .append("<table><tr><th>Quay<th>Berths<tr><td>%s<td>12</table>".formatted(words(2)))
        .append("<div class=ad-slot>Advertisement</div>")
        .toString();
  }

  private String words(int count) {
    return String.join(" ", random.ints(count, 0, WORDS.length).mapToObj(i -> WORDS[i]).toList());
  }
}
