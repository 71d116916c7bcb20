package io.wiredesk.article;

import io.wiredesk.base.InputException;

/** The page shows something else in place of its article. */
public final class WallException extends InputException {
  public enum Kind {
    CONSENT("a consent wall: it asks to accept cookies before it shows the article"),
    PAYWALL("behind a paywall: it asks to subscribe or sign in for the article"),
    CHALLENGE("a bot challenge: it asks to prove that a person is reading"),
    SCRIPT_SHELL("an empty script shell: its text appears only when JavaScript runs");

    private final String description;

    Kind(String description) {
      this.description = description;
    }
  }

  private final Kind kind;

  public WallException(Kind kind) {
    super("the page is " + kind.description);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }
}
