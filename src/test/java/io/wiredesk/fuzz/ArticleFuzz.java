package io.wiredesk.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.article.Extractor;
import io.wiredesk.article.Markdown;
import io.wiredesk.base.InputException;
import io.wiredesk.base.Limits;
import java.io.ByteArrayInputStream;
import java.util.List;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.parser.Parser;

/** Any page gives an article or a named refusal, and no Markdown has raw HTML or an unsafe link. */
public final class ArticleFuzz {
  private static final String URL = "https://news.example/a";
  private static final Extractor EXTRACTOR = new Extractor(Limits.DEFAULT);
  private static final Parser COMMONMARK = Parser.builder().build();

  private ArticleFuzz() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    COMMONMARK.parse(Markdown.of(new String(bytes, UTF_8), URL)).accept(new Safety());
    try {
      String markdown =
          EXTRACTOR
              .extract(new ByteArrayInputStream(bytes), null, URL, List.of(), List.of())
              .document();
      COMMONMARK.parse(markdown).accept(new Safety());
    } catch (InputException refusal) {
      assertThat(refusal.getMessage()).contains("page");
    }
  }

  private static final class Safety extends AbstractVisitor {
    @Override
    public void visit(HtmlBlock html) {
      throw new AssertionError("raw HTML: " + html.getLiteral());
    }

    @Override
    public void visit(HtmlInline html) {
      throw new AssertionError("raw HTML: " + html.getLiteral());
    }

    @Override
    public void visit(Link link) {
      assertThat(link.getDestination()).matches("(?is)(https?://|mailto:).*");
      visitChildren(link);
    }

    @Override
    public void visit(Image image) {
      assertThat(image.getDestination()).matches("(?is)https?://.*");
    }
  }
}
