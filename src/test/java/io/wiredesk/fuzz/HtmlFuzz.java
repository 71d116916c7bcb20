package io.wiredesk.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.item.Html;

/** The text of any HTML is one line with single spaces. */
public final class HtmlFuzz {
  private HtmlFuzz() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    String text = Html.text(new String(bytes, UTF_8));

    assertThat("[" + text + "]").doesNotContain("  ", "\n", "\0");
    assertThat(text).doesNotStartWith(" ").doesNotEndWith(" ");
  }
}
