package io.wiredesk.action;

import io.wiredesk.config.Format;
import io.wiredesk.item.Chronology;
import io.wiredesk.item.Item;
import io.wiredesk.item.Payload;
import io.wiredesk.memory.Sighting;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * New items on their way to a caller. No other run emits them meanwhile. {@link #confirm} marks
 * them seen, and closing without it leaves them to the next run.
 */
public final class Handover implements AutoCloseable {
  /** An item with its public fields. */
  record Entry(Sighting sighting, Map<String, Object> fields) {}

  private final Map<String, Object> feed;
  private final List<Entry> entries;
  private final Format format;
  private final Claims.@Nullable Claim claim;
  private final AtomicBoolean settled = new AtomicBoolean();

  Handover(
      Map<String, Object> feed, List<Entry> entries, Format format, Claims.@Nullable Claim claim) {
    this.feed = feed;
    this.entries = entries;
    this.format = format;
    this.claim = claim;
  }

  /** The feed's public fields. */
  public Map<String, Object> feed() {
    return feed;
  }

  /** In document order. */
  public List<Item> items() {
    return entries.stream().map(entry -> entry.sighting.item()).toList();
  }

  /** The items in the format that was asked for, in a list that the caller may change. */
  public List<Object> rendered() {
    return new ArrayList<>(entries.stream().map(entry -> format.render(entry.fields)).toList());
  }

  /** The one item as a trigger's event, whose id is the same if it is handed over again. */
  public Map<String, Object> event(String source, Instant now) {
    Entry only = entries.get(0);
    long id = only.sighting.key() ^ (claim == null ? source.hashCode() : claim.memory.scope());
    Map<String, Object> event =
        Payload.head(
            "evt_" + HexFormat.of().toHexDigits(id),
            "new",
            source,
            now.toEpochMilli(),
            only.fields);
    Map<String, Object> about = new LinkedHashMap<>(feed);
    if (format != Format.FULL) {
      about.remove("raw");
    }
    event.put("item", format.forEvent(only.fields));
    event.put("feed", about);
    return event;
  }

  /** Whether there is anything to confirm. */
  public boolean isReserved() {
    return claim != null && !entries.isEmpty();
  }

  /** A handover for each item, oldest first, to be confirmed or closed in place of this one. */
  public List<Handover> oneByOne() {
    settled.set(true);
    return Chronology.oldestFirst(entries, entry -> entry.sighting.item().published()).stream()
        .map(entry -> new Handover(feed, List.of(entry), format, claim))
        .toList();
  }

  public void confirm() {
    settle(true);
  }

  @Override
  public void close() {
    settle(false);
  }

  private void settle(boolean seen) {
    if (claim != null && !entries.isEmpty() && !settled.getAndSet(true)) {
      claim.end(entries.stream().map(Entry::sighting).toList(), seen);
    }
  }
}
