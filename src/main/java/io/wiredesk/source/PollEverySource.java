package io.wiredesk.source;

import io.wiredesk.work.RunPart;
import io.wiredesk.work.WorkQueue;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The sources' share in {@code run}: each is polled once, due or not. */
public record PollEverySource(Sources sources, WorkQueue queue) implements RunPart {
  @Override
  public Supplier<Map<String, Object>> begin() {
    Map<String, SourceState> before = new LinkedHashMap<>();
    sources.list(false, null, Integer.MAX_VALUE).forEach(state -> before.put(state.id(), state));
    sources.ask("paused = 0");
    queue.claimNothingLater();
    return () -> {
      queue.claimWhateverIsDue();
      return Map.of(
          "sources",
          sources.list(false, null, Integer.MAX_VALUE).stream()
              .map(state -> line(before.getOrDefault(state.id(), state), state))
              .toList());
    };
  }

  /** One process at a time polls a host, so a server beside the run may keep one for long. */
  @Override
  public boolean isUnfinished() {
    return queue.hasWorker() && sources.isUnanswered(queue.dueOrLeased());
  }

  private static Map<String, Object> line(SourceState before, SourceState after) {
    String status = String.valueOf(after.status());
    String error = after.error();
    if (after.paused()) {
      status = "paused";
      error = null;
    } else if (after.lastPoll() == null || after.lastPoll().equals(before.lastPoll())) {
      status = "failed";
      error =
          after.notBefore() == null
              ? "it was not polled. See the log"
              : "its host asked (Retry-After) not to be polled before " + after.notBefore();
    }
    Map<String, Object> line = new LinkedHashMap<>();
    line.put("id", after.id());
    line.put("status", status);
    line.put("new", after.items() - before.items());
    if (error != null) {
      line.put("error", error);
    }
    return line;
  }
}
