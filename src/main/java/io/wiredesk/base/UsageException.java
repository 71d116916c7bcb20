package io.wiredesk.base;

/**
 * An option, argument or configuration file is wrong. The message says how to correct it and is
 * shown to users as it is. A command exits with 2.
 */
public class UsageException extends RuntimeException {
  public UsageException(String message) {
    super(message);
  }

  public UsageException(String message, Throwable cause) {
    super(message, cause);
  }
}
