package io.wiredesk.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.wiredesk.base.UsageException;
import io.wiredesk.config.Options;
import io.wiredesk.config.Placeholders;
import io.wiredesk.item.Item;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilterTest {
  private static final Item POST =
      new Item(
          "Harbour reopens",
          null,
          null,
          Instant.parse("2026-10-01T09:00:00Z"),
          null,
          "A short summary",
          "<p class='advert'>The <b>fer</b>ry runs<script>track()</script></p><p>again &amp; again</p>",
          "José Núñez",
          List.of("Local News", "Transport"),
          null,
          Map.of());

  private static Item titled(String title) {
    return new Item(title, null, null, null, null, null, null, null, List.of(), null, Map.of());
  }

  private static Filter filter(Map<String, ?> options) {
    return Options.of(options, Placeholders.NONE).filter();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          envio       | Envío gratis            | true
          ENVÍO       | envio gratis            | true
          release     | Two releases            | true
          release     | A prerelease            | false
          release     | A pre-release           | true
          ai          | She said aid came       | false
          ai          | Is AI's hour here?      | true
          ai          | 生成AI技术              | true
          ai          | ニューAI                | true
          智能        | 人工智能的发展          | true
          삼성        | 삼성전자가 발표         | true
          ガス        | カスタム                | false
          ไทย         | ประเทศไทยวันนี้           | true
          राम         | आराम करो               | false
          strasse     | Die Straße              | true
          lodz        | Łódź                    | true
          istanbul    | İSTANBUL                | true
          οδος        | ΟΔΌΣ                    | true
          c++         | C++26 is out            | true
          .net        | ASP.NET Core            | true
          open source | Open\u00a0 Source wins  | true
          don't       | Don’t panic             | true
          software    | Soft\u00adware          | true
          """)
  void aWordMatchesFromItsStartWhateverItsCaseAndAccents(
      String word, String title, boolean passes) {
    assertThat(filter(Map.of("keywords", word)).stoppedBy(titled(title)) == null).isEqualTo(passes);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          keywords   | ferry                |
          keywords   | nothing, summary     |
          keywords   | advert, track        | keywords: none of advert, track is in the title or text
          exclude    | storm, Harbour       | exclude: Harbour is in the title or text
          authors    | nunez                |
          authors    | harbour              | authors: the author is none of harbour
          categories | sport, local news    |
          categories | sport                | categories: the item is in none of sport
          regex      | ^Harbour .*s$        |
          regex      | again & again        |
          regex      | <b>                  | regex: <b> does not match the title or text
          since      | 2026-10-01T09:00:00Z |
          since      | 2026-10-02           | since: published 2026-10-01T09:00:00.000Z, before 2026-10-02T00:00:00.000Z
          """)
  void aStoppedItemNamesTheRule(String option, String value, String reason) {
    assertThat(filter(Map.of(option, value)).stoppedBy(POST)).isEqualTo(reason);
  }

  @Test
  void inNarrowsWhereWordsLookAndEveryFilterMustPass() {
    assertThat(filter(Map.of("keywords", "ferry", "in", "title")).stoppedBy(POST))
        .endsWith("the title");
    assertThat(filter(Map.of("keywords", "harbour", "in", "content")).stoppedBy(POST))
        .endsWith("the text");
    assertThat(filter(Map.of("keywords", "harbour", "exclude", "ferry")).stoppedBy(POST))
        .startsWith("exclude");
  }

  @Test
  void anUndatedItemPassesSinceButOneWithoutAnAuthorFailsAuthors() {
    assertThat(filter(Map.of("since", "2026-10-01")).stoppedBy(titled("x"))).isNull();
    assertThat(filter(Map.of("authors", "anyone")).stoppedBy(titled("x"))).isNotNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          a(?=b)                    ; no lookahead
          (?<!a)b                   ; no lookbehind
          (a)\\1                    ; no backreferences
          a++                       ; no possessive
          (?>a)                     ; no atomic groups
          (a                        ; missing closing )
          ((a{1000}){1000}){1000}   ; counted repeats
          (([)]{999})(?i){999}){999}; counted repeats
          (?i)[\\x{100}-\\x{2000}]  ; U+1C80
          (?i)\u1c80                ; U+1C80
          """)
  void syntaxThatTheEngineLacksIsRefusedByName(String regex, String cause) {
    assertThatThrownBy(() -> filter(Map.of("regex", regex)))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(cause);
  }
}
