package io.wiredesk.inbox;

import io.wiredesk.base.UsageException;
import io.wiredesk.config.SourceSpec;
import io.wiredesk.item.Chronology;
import io.wiredesk.item.Feed;
import io.wiredesk.memory.Known;
import io.wiredesk.memory.Memory;
import io.wiredesk.memory.Recognition;
import io.wiredesk.memory.Sighting;
import io.wiredesk.source.Poll;
import io.wiredesk.source.Sources;
import io.wiredesk.store.Database;
import io.wiredesk.work.Job;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes what {@code direct:admit} takes. One query finds the known items of a whole feed. */
public final class Intakes {
  private final Database db;
  private final Clock clock;
  private final Sources sources;

  public Intakes(Database db, Clock clock, Sources sources) {
    this.db = db;
    this.clock = clock;
    this.sources = sources;
  }

  public Intake ofPoll(Poll poll) {
    Job job = poll.job();
    Intake intake =
        of(job.number("id"), job.number("items"), poll.source(), poll.feed(), poll.time(), poll);
    Long lastGoodPoll = intake.lastGoodPoll();
    if (lastGoodPoll != null) {
      intake.continues = continues(intake, job, lastGoodPoll);
    }
    return intake;
  }

  /** Items that a route of the user's fetched, as items of the source with this id. */
  public Intake ofFeed(Feed feed, String sourceId) {
    SourceSpec source = sources.spec(sourceId);
    if (source == null) {
      throw new UsageException(
          "there is no source " + sourceId + ". Add it to a sources file, with every: manual");
    }
    return of(
        sources.rowOf(sourceId),
        sources.get(sourceId).items(),
        source,
        source.credentials().hideIn(feed),
        clock.instant(),
        null);
  }

  private Intake of(
      long row, long items, SourceSpec source, Feed feed, Instant time, @Nullable Poll poll) {
    Recognition recognition =
        items == 0
            ? new Recognition(source.options().identity(), feed.items(), hashes -> Map.of())
            : new Memory(db, row).recognise(source.options().identity(), feed.items());
    Intake intake = new Intake(row, source, feed, time, recognition, poll);
    intake.itemsKnown = items;
    // A feed may list an item twice, in two versions. That is no edit, however often it is read.
    Set<Long> settled = new HashSet<>();
    for (Sighting sighting : recognition.sightings()) {
      Known known = sighting.known();
      if (known != null && !differs(sighting, known)) {
        settled.add(known.itemId());
      }
    }
    List<Arrival> arrivals =
        recognition.sightings().stream()
            .map(
                sighting -> {
                  Known known = sighting.known();
                  boolean edited =
                      known != null && differs(sighting, known) && settled.add(known.itemId());
                  return new Arrival(intake, sighting, edited && source.options().dedup());
                })
            .toList();
    List<Arrival> repeats = new ArrayList<>(0);
    for (Arrival arrival : Chronology.oldestFirst(arrivals, each -> each.item().published())) {
      (source.options().dedup() && arrival.sighting.isRepeat() ? repeats : intake.arrivals)
          .add(arrival);
    }
    // Remembering a repeat before its original is stored would lose both in a crash.
    intake.arrivals.addAll(repeats);
    return intake;
  }

  private static boolean differs(Sighting sighting, Known known) {
    return known.wording() != null && known.wording() != sighting.marks().wording();
  }

  /** Items stored by a poll that then broke off do not count, or a flood would slip through. */
  private boolean continues(Intake intake, Job job, long lastGoodPoll) {
    long oldestKnown = Long.MAX_VALUE;
    for (Arrival arrival : intake.arrivals) {
      Known known = arrival.sighting.known();
      if (known != null && known.itemId() != null) {
        oldestKnown = Math.min(oldestKnown, known.itemId());
      }
    }
    if (oldestKnown == Long.MAX_VALUE || job.number("items") == job.number("reported_items")) {
      return oldestKnown != Long.MAX_VALUE || !intake.source.options().dedup();
    }
    return db.sql()
            .sql("select count(*) from item where id = ? and seen_at <= ?")
            .params(oldestKnown, lastGoodPoll)
            .query(Integer.class)
            .single()
        > 0;
  }
}
