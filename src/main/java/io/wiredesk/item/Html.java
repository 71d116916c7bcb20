package io.wiredesk.item;

import org.jsoup.Jsoup;

/** What a reader sees of a piece of HTML. */
public final class Html {
  private Html() {}

  /** The visible text, with white space folded. */
  public static String text(String html) {
    return Jsoup.parseBodyFragment(html).body().text();
  }
}
