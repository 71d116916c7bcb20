package io.wiredesk.action;

import io.wiredesk.config.Options;
import io.wiredesk.item.Chronology;
import io.wiredesk.memory.Known;
import io.wiredesk.memory.Sighting;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Narrows one body's items down to those that a run emits, and keeps why each other is not. */
final class Choice {
  static final String SEEN = "seen in an earlier run";
  static final String HELD = "another run is emitting it";

  private final List<Sighting> all;
  private final Options options;
  private final IdentityHashMap<Sighting, String> leftOut = new IdentityHashMap<>();
  private final List<Sighting> seen = new ArrayList<>();

  /** Leaves out what is known, unless {@code dedup} is off, and what a filter stops. */
  Choice(List<Sighting> all, Options options) {
    this.all = all;
    this.options = options;
    Set<Long> ofUnseen = new HashSet<>();
    for (Sighting sighting : all) {
      Known known = options.dedup() ? sighting.known() : null;
      if (known != null && !ofUnseen.contains(known.hash())) {
        seen.add(sighting);
        leftOut.put(sighting, SEEN);
        continue;
      }
      ofUnseen.addAll(sighting.roles().keySet());
      String reason =
          known == null ? options.filter().stoppedBy(sighting.item()) : "repeats an item above";
      if (reason != null) {
        leftOut.put(sighting, reason);
      }
    }
  }

  /** Those of earlier runs. A repeat of an unseen item is none: noting it would mark both. */
  List<Sighting> seen() {
    return seen;
  }

  /** In document order. */
  List<Sighting> remaining() {
    return all.stream().filter(sighting -> !leftOut.containsKey(sighting)).toList();
  }

  Choice without(Predicate<Sighting> unwanted, String reason) {
    remaining().stream().filter(unwanted).forEach(sighting -> leftOut.put(sighting, reason));
    return this;
  }

  Choice limited() {
    Integer limit = options.limit();
    if (limit != null) {
      String reason =
          "limit: not among the newest " + limit + (options.dedup() ? ", so it comes later" : "");
      List<Sighting> wanted = Chronology.oldestFirst(remaining(), each -> each.item().published());
      wanted
          .subList(0, Math.max(0, wanted.size() - limit))
          .forEach(sighting -> leftOut.put(sighting, reason));
    }
    return this;
  }

  List<Verdict> verdicts() {
    return all.stream().map(each -> new Verdict(each.item(), leftOut.get(each))).toList();
  }
}
