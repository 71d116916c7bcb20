package io.wiredesk.model;

/** The model answered, but not in the shape that was asked for. */
public final class InvalidReplyException extends RuntimeException {
  private final String excerpt;

  InvalidReplyException(String message, String excerpt) {
    super(message);
    this.excerpt = excerpt;
  }

  /** The message with the start of the answer, free of control characters and of the key. */
  public String diagnostics() {
    return getMessage() + " (" + excerpt + ")";
  }
}
