package io.wiredesk.base;

/**
 * A feed, page or file could not be fetched or read. The message names the cause, holds no secret
 * and is shown to users as it is. A command exits with 1.
 */
public class InputException extends RuntimeException {
  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
