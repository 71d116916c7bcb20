package io.wiredesk.work;

/** How many pieces of work succeeded, and how many attempts failed. */
public record Tally(long done, long failed) {
  public static final Tally NONE = new Tally(0, 0);
  public static final Tally ONE_DONE = new Tally(1, 0);
  public static final Tally ONE_FAILED = new Tally(0, 1);

  public Tally plus(Tally other) {
    return new Tally(done + other.done, failed + other.failed);
  }

  public long total() {
    return done + failed;
  }
}
