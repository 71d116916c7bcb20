package io.wiredesk.desk.brief;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClaimsTest {
  private static final String EVIDENCE =
      "The Team plan will be available on March 3 and rises from $10 to $12 a month, Acme’s founder said.";
  private final Claims claims = new Claims(EVIDENCE, "Tidewatch 99 pricing");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Acme's Team plan rises to 12 dollars a month.",
        "The Tidewatch Team plan will be available in March.",
        "The plan “rises from $10 to $12 a month”."
      })
  void aFaithfulStatementPasses(String claim) {
    assertThat(claims.faultOfFact(claim)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The Team plan rises to $15 a month.               | does not give $15
          The Team plan rises to €12 a month.               | does not give €12
          The Team plan rises to twenty dollars a month.    | does not give twenty dollars
          The Team plan rises to 99 a month.                | does not give 99
          The Team plan will be available on March 10.      | does not give March 10
          The Team plan is available now.                   | does not say that it is available
          The founder said "the plan is a bargain".         | quotation is not in the evidence
          The Team plan rises, Globex said.                 | does not name Globex
          The Team plan will not rise.                      | denies
          The plan includes unlimited offline storage.      | does not say this
          The Team plan rises, see https://elsewhere.test/a | a link
          """)
  void anUnsupportedStatementFailsWithItsReason(String claim, String reason) {
    assertThat(claims.faultOfFact(claim)).get().asString().contains(reason);
  }

  @Test
  void aQuoteMayDifferInTypographyAlone() {
    assertThat(claims.faultOfQuote("\"$12  a month, Acme's founder said.\"")).isEmpty();
    assertThat(claims.faultOfQuote("$12 a year, Acme's founder said")).isPresent();
    assertThat(claims.faultOfQuote(" ")).isPresent();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The price goes from $10 to $12. | It rises from $10 to $12 a month.          | true
          The price goes from $12 to $10. | It rises from $10 to $12 a month.          | false
          Sync works on phones.           | Sync does not work on phones.              | false
          It saves 40%.                   | It saves up to 40%.                        | false
          Sync has arrived.               | Sync is only available to paying members.  | false
          """)
  void aParaphraseMustKeepTheSense(String paraphrase, String quote, boolean keeps) {
    assertThat(Claims.keepsTheSense(paraphrase, quote)).isEqualTo(keeps);
  }
}
