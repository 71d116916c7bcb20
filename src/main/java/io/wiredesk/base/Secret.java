package io.wiredesk.base;

/**
 * Configured text that may hold a secret.
 *
 * @param shown for logs, errors, payloads and storage: placeholders unexpanded, credentials masked
 * @param value for the request alone
 */
public record Secret(String shown, String value) {
  /** Text that hides nothing. */
  public static Secret plain(String text) {
    return new Secret(text, text);
  }

  public boolean hidesSomething() {
    return !shown.equals(value);
  }

  @Override
  public String toString() {
    return shown;
  }
}
