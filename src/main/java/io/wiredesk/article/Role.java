package io.wiredesk.article;

/** What an element's markup says that it is for. */
enum Role {
  PLAIN,
  /** An article or the main column, which may have furniture of its own. */
  MAIN,
  /** The text of an article. */
  BODY,
  /** Named like furniture, by a word that is also used for content. */
  DOUBTFUL,
  /** A menu, advert, banner, byline or the like. */
  FURNITURE,
  COMMENTS,
  /** Not shown until a script shows it. */
  HIDDEN,
  /** Never part of the text. */
  UNSEEN;

  boolean isNoise() {
    return this == DOUBTFUL || this == FURNITURE || this == COMMENTS || this == HIDDEN;
  }
}
