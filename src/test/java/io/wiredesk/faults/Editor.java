package io.wiredesk.faults;

import io.wiredesk.testing.Node;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import tools.jackson.databind.JsonNode;

/** Accepts every open brief over the API, and asks again when an answer is lost. */
final class Editor implements AutoCloseable {
  /** The briefs whose acceptance was confirmed. */
  final Set<String> accepted = ConcurrentHashMap.newKeySet();

  final Semaphore acceptances = new Semaphore(0);
  private final Thread thread = new Thread(this::work, "editor");
  private volatile Node node;
  private volatile boolean closed;
  private String unanswered;

  Editor() {
    thread.start();
  }

  void workAt(Node next) {
    node = next;
  }

  private void work() {
    while (!closed) {
      try {
        if (node != null) {
          acceptOpenBriefs(node);
        }
      } catch (IOException expected) {
        // The node was killed.
      } catch (InterruptedException e) {
        return;
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(200));
    }
  }

  private void acceptOpenBriefs(Node at) throws IOException, InterruptedException {
    if (unanswered != null) {
      accept(at, unanswered);
    }
    for (JsonNode brief : at.call("GET", "/api/briefs?status=ready,review&limit=5").path("items")) {
      accept(at, brief.path("id").asString());
    }
  }

  private void accept(Node at, String brief) throws IOException, InterruptedException {
    unanswered = brief;
    acceptances.release();
    at.call("POST", "/api/briefs/" + brief + "/accept");
    accepted.add(brief);
    unanswered = null;
  }

  @Override
  public void close() {
    closed = true;
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
