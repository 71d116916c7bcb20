package io.wiredesk.item;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The order in which a feed's items were published. */
public final class Chronology {
  private Chronology() {}

  /** Dated entries go by date. The others keep their place in the feed, read from its end. */
  public static <T> List<T> oldestFirst(
      List<T> inDocumentOrder, Function<T, @Nullable Instant> published) {
    List<T> entries = new ArrayList<>(inDocumentOrder);
    Collections.reverse(entries);
    List<T> dated = new ArrayList<>(entries);
    dated.removeIf(entry -> published.apply(entry) == null);
    dated.sort(Comparator.comparing(published));
    Iterator<T> byDate = dated.iterator();
    entries.replaceAll(entry -> published.apply(entry) == null ? entry : byDate.next());
    return entries;
  }
}
