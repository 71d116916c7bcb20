package io.wiredesk.base;

/** Nothing has the id or name that was given. A command exits with 1, and the API answers 404. */
public class NotFoundException extends InputException {
  public NotFoundException(String message) {
    super(message);
  }
}
