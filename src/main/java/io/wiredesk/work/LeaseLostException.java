package io.wiredesk.work;

/** The job outlasted its lease, and another worker has taken it over. Nothing was committed. */
public final class LeaseLostException extends RuntimeException {
  LeaseLostException(String queue, Object id) {
    super("the lease on " + queue + " " + id + " ran out, and another worker has taken it over");
  }
}
