package io.wiredesk.desk.brief;

import io.wiredesk.base.InputException;

/** A decision does not fit the state of its brief or draft, and changed nothing. */
public final class RefusedException extends InputException {
  public RefusedException(String reason) {
    super(reason);
  }
}
