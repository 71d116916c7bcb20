package io.wiredesk.article;

import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Element;

/**
 * An absolute {@code http(s)} link.
 *
 * @param text the words that carry it
 * @param context those words with the few on either side
 */
public record Link(String url, String text, String context) {
  private static final int MOST = 100;
  private static final int BEFORE = 40;
  private static final int AFTER = 20;

  /** The first links of the passages, in order. */
  static List<Link> in(List<Passage> passages) {
    List<Link> links = new ArrayList<>();
    int tried = 0;
    for (Passage passage : passages) {
      List<Run> runs = passage.runs();
      for (int i = 0; i < runs.size() && tried < MOST; i++) {
        Element anchor = runs.get(i).style().link();
        if (anchor != null) {
          int start = runs.get(i).start();
          while (i + 1 < runs.size() && anchor.equals(runs.get(i + 1).style().link())) {
            i++;
          }
          int end = runs.get(i).end();
          String url = Addresses.web(anchor, "href");
          String words = part(passage, start, end);
          tried++;
          if (url != null && !words.isEmpty()) {
            links.add(new Link(url, words, part(passage, start - BEFORE, end + AFTER)));
          }
        }
      }
    }
    return links;
  }

  private static String part(Passage passage, int from, int to) {
    int end = Math.min(to, passage.text().length());
    return passage.text().substring(Math.max(0, Math.min(from, end)), end).strip();
  }
}
