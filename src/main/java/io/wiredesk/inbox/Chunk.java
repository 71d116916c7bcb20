package io.wiredesk.inbox;

import java.util.Iterator;
import java.util.List;

/** Items that commit together, oldest first. Splitting it gives them one by one. */
public record Chunk(Intake intake, List<Arrival> arrivals) implements Iterable<Arrival> {
  /** A chunk for each item. */
  public List<Chunk> singly() {
    return arrivals.stream().map(arrival -> new Chunk(intake, List.of(arrival))).toList();
  }

  @Override
  public Iterator<Arrival> iterator() {
    return arrivals.iterator();
  }

  @Override
  public String toString() {
    return arrivals.size() + " items of " + intake.source.id();
  }
}
