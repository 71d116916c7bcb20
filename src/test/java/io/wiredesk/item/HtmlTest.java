package io.wiredesk.item;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jsoup.Jsoup;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HtmlTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      <p>One</p><P>two<br/>three</P><td>four            | One two three four
      un<b>bro</b><a title="a > b">ken</a>              | unbroken
      a<script>if (b<c) d("</p>")</SCRIPT><style>e{}</style>f | af
      a<iframe src="b"/>c<!-- <p>d -->e                 | ace
      &lt;b&gt; &amp;amp; &#x1F600;&nbsp; &copy 2026    | <b> &amp; 😀 © 2026
      ?a=1&copy=2 & &odd; &#xZ;                         | ?a=1&copy=2 & &odd; &#xZ;
      1 < 2, <3 and x<y                                 | 1 < 2, <3 and x<y
      Read <a href="https://cut                         | Read
      <![CDATA[<p>Twice wrapped</p>]]>                  | Twice wrapped
      ļ Ħ ѝ „quoted“                                    | ļ Ħ ѝ „quoted“
      """)
  void theTextIsWhatAReaderSees(String html, String text) {
    assertThat(Html.text(html)).isEqualTo(text);
  }

  @Property(seed = "4", tries = 300)
  void itAgreesWithAFullParser(@ForAll("fragments") String html) {
    assertThat(Html.text(html)).isEqualTo(Jsoup.parseBodyFragment(html).text());
  }

  @Provide
  Arbitrary<String> fragments() {
    return Arbitraries.of(
            "word",
            " ",
            "\n\t",
            "é",
            "&amp;",
            "&nbsp;",
            "&#8217;",
            "&#151;",
            "<br>",
            "<p>a b</p> ",
            "<em>c</em>",
            "<ul><li>d<li>e</ul> ",
            "<a href='f?g=1&h'>i</a>",
            "<!-- j -->",
            "<style>k</style> ",
            "<h2> l </h2> ")
        .list()
        .ofMaxSize(12)
        .map(pieces -> String.join("", pieces));
  }
}
