package io.wiredesk.ops.jmx;

import io.wiredesk.delivery.Deliveries;
import io.wiredesk.delivery.Selection;
import io.wiredesk.desk.brief.Briefs;
import io.wiredesk.desk.brief.Status;
import io.wiredesk.desk.triage.Decision;
import io.wiredesk.desk.triage.Decisions;
import io.wiredesk.source.SourceState;
import io.wiredesk.source.Sources;
import io.wiredesk.work.Stages;
import java.util.Map;
import org.springframework.util.StringUtils;

/** The attributes and operations of each kind of MBean. */
final class Kinds {
  private static final int FAILING_NAMED = 100;

  private record Desk(Map<Status, Long> briefs, Map<Decision, Long> topics) {}

  private Kinds() {}

  static Kind<SourceState> source(Sources sources) {
    return new Kind<>("sources", "A feed that is polled", sources::get)
        .text("Url", "With its placeholders unexpanded", SourceState::url)
        .text("Every", "Its schedule", SourceState::every)
        .text("Owner", "Who is named in its alerts", SourceState::owner)
        .flag("Healthy", "False while its last poll has failed", source -> source.failures() == 0)
        .flag("Paused", "Whether scheduled polls are off", SourceState::paused)
        .text("Status", "Of the last poll: ok, empty, unchanged or failed", SourceState::status)
        .text("Error", "Why the last poll failed", SourceState::error)
        .number("Failures", "Failed polls in a row", SourceState::failures)
        .text("LastPoll", "When it was last polled", SourceState::lastPoll)
        .text("LastSuccess", "When a poll last succeeded", SourceState::lastSuccess)
        .text("NextPoll", "When it is next due", SourceState::nextPoll)
        .number("Items", "Items stored", SourceState::items)
        .operation(
            "pollNow",
            "Polls it, paused or not, and returns once its items are stored",
            id -> outcome(sources.pollNow(id)))
        .operation(
            "pause",
            "Stops its scheduled polls, on every node and across restarts",
            id -> {
              sources.pause(id);
              return "paused";
            })
        .operation(
            "resume",
            "Puts it back on its schedule",
            id -> {
              sources.resume(id);
              return "resumed";
            });
  }

  private static String outcome(SourceState source) {
    if (source.notBefore() != null) {
      return "its host asked not to be called before " + source.notBefore();
    }
    return source.status()
        + ": "
        + (source.error() == null ? source.lastNew() + " new" : source.error());
  }

  static Kind<Sources.Counts> polling(Sources sources) {
    return new Kind<>("polling", "All sources together", name -> sources.counts())
        .number("Sources", "Sources in the files", Sources.Counts::sources)
        .number("Failing", "Those whose last poll failed", Sources.Counts::failing)
        .number("Paused", "Those that are paused", Sources.Counts::paused)
        .number("Items", "Items stored", Sources.Counts::items)
        .texts(
            "FailingSources",
            "The ids of the first " + FAILING_NAMED + " that fail",
            counts ->
                sources.list(true, null, FAILING_NAMED).stream().map(SourceState::id).toList())
        .operation(
            "pollAll",
            "Polls every source that is not paused, and returns once their items are stored",
            name -> {
              sources.pollAll();
              return "polled";
            });
  }

  static Kind<Deliveries.Health> destination(Deliveries deliveries) {
    return new Kind<>("destinations", "Where items are sent", name -> healthOf(name, deliveries))
        .text("Status", "ok, failing, or down while it is only probed", Deliveries.Health::status)
        .number("Pending", "Deliveries that wait", Deliveries.Health::pending)
        .number("Dead", "Deliveries that were given up", Deliveries.Health::dead)
        .text("Error", "Its latest failure, while it fails", Deliveries.Health::error)
        .text("FailingSince", "When its failures began", Deliveries.Health::failingSince)
        .text("NextAttempt", "Nothing is sent before this", Deliveries.Health::nextAttemptAt)
        .operation(
            "replayDead",
            "Sends its dead deliveries again, under their old ids",
            name -> deliveries.replay(new Selection("dead", null, name, null, null)) + " replayed")
        .operation(
            "retryNow",
            "Tries its waiting deliveries now, whatever their backoff",
            name -> deliveries.replay(new Selection("pending", null, name, null, null)) + " due");
  }

  private static Deliveries.Health healthOf(String name, Deliveries deliveries) {
    return deliveries.destinations().stream()
        .filter(destination -> destination.name().equals(name))
        .findFirst()
        .orElseGet(() -> new Deliveries.Health(name, "ok", 0, 0, null, null, null));
  }

  static Kind<Deliveries.Counts> outbox(Deliveries deliveries) {
    return new Kind<>("outbox", "All destinations together", name -> deliveries.counts())
        .number("Pending", "Deliveries that wait", Deliveries.Counts::pending)
        .number("Dead", "Deliveries that were given up", Deliveries.Counts::dead);
  }

  static Kind<Stages.Stage> queue(Stages stages) {
    return new Kind<>("queues", "The table that a stage works off", stages::get)
        .text("Route", "The running route that works on it on this node", Stages.Stage::route)
        .number("Due", "Rows that wait for a worker", stage -> stage.depth().due())
        .number("Running", "Rows being worked on", stage -> stage.depth().running())
        .number("Later", "Rows that wait for their time or a retry", s -> s.depth().later())
        .number("Parked", "Rows that were given up", stage -> stage.depth().parked());
  }

  static Kind<?> desk(Briefs briefs, Decisions decisions) {
    Kind<Desk> kind =
        new Kind<>(
            "desk",
            "Topic decisions and briefs",
            name -> new Desk(briefs.counts(), decisions.counts()));
    for (Decision topic : Decision.values()) {
      kind.number(
          "Topics" + StringUtils.capitalize(topic.label()),
          "Items decided as " + topic.label(),
          desk -> desk.topics().getOrDefault(topic, 0L));
    }
    for (Status status : Status.values()) {
      kind.number(
          "Briefs" + StringUtils.capitalize(status.toString()),
          "Briefs with the status " + status,
          desk -> desk.briefs().getOrDefault(status, 0L));
    }
    return kind;
  }
}
