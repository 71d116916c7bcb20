package io.wiredesk.inbox;

import io.wiredesk.item.Item;
import io.wiredesk.memory.Sighting;
import org.jspecify.annotations.Nullable;

/** One item of a feed on its way through the admit route. The steps note what becomes of it. */
public final class Arrival {
  final Intake intake;
  final Sighting sighting;
  final boolean edited;
  @Nullable String stoppedBy;
  @Nullable ItemStatus status;
  @Nullable String reason;
  boolean firesAgain;

  Arrival(Intake intake, Sighting sighting, boolean edited) {
    this.intake = intake;
    this.sighting = sighting;
    this.edited = edited;
  }

  public Item item() {
    return sighting.item();
  }

  /** The id of its source. */
  public String source() {
    return intake.source.id();
  }

  /** What identifies it, hashed. */
  public String key() {
    return Long.toHexString(sighting.key());
  }

  /** Whether it is a known item whose title or text has changed. */
  public boolean isEdited() {
    return edited;
  }

  /** Whether its source has {@code updates} on. */
  public boolean wantsUpdates() {
    return intake.source.updates();
  }

  /** Whether it passed its source's filters. */
  public boolean isPassed() {
    return stoppedBy == null;
  }

  @Override
  public String toString() {
    return "item " + key() + " of " + source();
  }
}
