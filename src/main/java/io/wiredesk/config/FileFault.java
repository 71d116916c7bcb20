package io.wiredesk.config;

import io.wiredesk.base.UsageException;

/**
 * Why a file did not load.
 *
 * @param file relative to the home, as in {@code routes/sources.yaml}
 * @param line from 1
 */
public record FileFault(String file, int line, String message) {
  /** The fault as an exception that ends a command with exit code 2. */
  public Refusal refusal() {
    return new Refusal(this);
  }

  /** This fault as one of the changed file that brought it about. */
  public FileFault causedBy(String changed) {
    return changed.equals(file) ? this : new FileFault(changed, 1, "the change breaks " + this);
  }

  @Override
  public String toString() {
    return file + ":" + line + ": " + message;
  }

  /** Carries a fault out of the code that found it. */
  public static final class Refusal extends UsageException {
    private final transient FileFault fault;

    private Refusal(FileFault fault) {
      super(fault.toString());
      this.fault = fault;
    }

    public FileFault fault() {
      return fault;
    }
  }
}
