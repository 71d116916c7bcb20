package io.wiredesk.delivery;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Makes very large items take turns, since sending one takes several times its size in memory. */
final class Room {
  private static final int SMALL = 256 * 1024;
  private static final int ALL = 4 * 1024 * 1024;

  /** A route that never returns must not hold up every large item for good. */
  private static final long PATIENCE_SECONDS = 60;

  private final Semaphore bytes = new Semaphore(ALL, true);

  /** Waits for room for an item of this size, and returns how much is to be given back. */
  int take(int size) throws InterruptedException {
    int wanted = Math.min(size, ALL);
    return size > SMALL && bytes.tryAcquire(wanted, PATIENCE_SECONDS, TimeUnit.SECONDS)
        ? wanted
        : 0;
  }

  void giveBack(int taken) {
    if (taken > 0) {
      bytes.release(taken);
    }
  }
}
