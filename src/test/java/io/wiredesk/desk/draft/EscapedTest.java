package io.wiredesk.desk.draft;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.desk.evidence.Words;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class EscapedTest {
  private static Element rendered(String markdown) {
    return Jsoup.parse(
            HtmlRenderer.builder().build().render(Parser.builder().build().parse(markdown)))
        .body();
  }

  @Provide
  Arbitrary<String> markup() {
    return Arbitraries.of(
            "<b>",
            "</b>",
            "{{< x >}}",
            "{{% x %}}",
            "{1+1}",
            "[a](b)",
            "![a](b)",
            "!",
            "*",
            "_",
            "`",
            "```",
            "# ",
            "- ",
            "1. ",
            "> ",
            "\n",
            "\n---\n",
            "draft: false",
            "&amp;",
            "\\",
            "\"",
            "import ",
            "export ",
            " ",
            "word",
            "港",
            "===",
            "~~")
        .list()
        .ofMaxSize(8)
        .map(parts -> String.join("", parts) + "z");
  }

  @Property(seed = "3", tries = 400)
  void sourceTextRendersAsItself(@ForAll("markup") String text) {
    String markdown = Escaped.text(text);
    Element page = rendered(markdown);
    assertThat(page.select("body *")).extracting(Element::tagName).containsExactly("p");
    assertThat(page.text()).isEqualTo(Words.line(text));
    assertThat(markdown)
        .doesNotContain("{{")
        .doesNotStartWith("import ")
        .doesNotStartWith("export ");
  }

  @Property(seed = "4", tries = 200)
  void aTitleCannotAlterTheFrontMatter(@ForAll("markup") String title) {
    Document document = new Document(Map.of("title", title, "draft", true), "Body\n");
    assertThat(document.text().lines()).hasSize(6);
    assertThat(Document.parse(document.text(), "draft")).isEqualTo(document);
  }

  @Property(seed = "5", tries = 200)
  void anAddressCannotLeaveItsLink(@ForAll("markup") String path) {
    String markdown = Escaped.link("Page", "https://example.test/" + path);
    assertThat(rendered(markdown).select("body *"))
        .extracting(Element::tagName)
        .containsExactly("p", "a");
    assertThat(markdown).doesNotContain("{");
  }

  @Test
  void anAddressThatIsNoPageIsNotLinked() {
    assertThat(Escaped.link("Page", "javascript:void(0)")).isEqualTo("Page");
  }

  @Test
  void aTitleCannotChooseAPath() {
    assertThat(DurableFiles.slug("../../Café’s «menu».mdx")).isEqualTo("cafes-menu-mdx");
    assertThat(DurableFiles.slug("long ".repeat(40))).hasSizeLessThanOrEqualTo(50).endsWith("long");
  }

  @Test
  void frontMatterShowsNoTagOrShortcodeAndKeepsItsValue() {
    Map<String, Object> fields = Map.of("title", "a < b \\<script>x</script> {{< y >}} {{% z %}}");
    String text = new Document(fields, "Body").text();
    assertThat(text).contains("a < b").doesNotContain("<script", "</script", "{{<", "{{%");
    assertThat(Document.parse(text, "draft").fields()).isEqualTo(fields);
  }
}
