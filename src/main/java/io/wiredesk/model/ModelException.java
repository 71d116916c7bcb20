package io.wiredesk.model;

/**
 * A request to the model brought no reply. It carries no cause, since a provider's error may repeat
 * the key or the request.
 */
public final class ModelException extends RuntimeException {
  public ModelException(String message) {
    super(message);
  }
}
