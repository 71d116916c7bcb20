package io.wiredesk.topic;

/** A word packed in an int: the hash of its stem above, and the roles it plays in a text below. */
final class Term {
  static final int TITLE = 1;
  static final int NAME = 2;
  static final int FIGURE = 4;

  /** In a title, tells one of a series from the next: a version, an issue number, a month. */
  static final int EDITION = 8;

  static final int REPEATED = 16;
  static final int LOWER_CASE = 32;
  private static final int ROLE_BITS = 6;

  private Term() {}

  static int of(String stem, int roles) {
    int hash = 0x811C9DC5; // FNV-1a, since String.hashCode collides on pairs of CJK characters
    for (int i = 0; i < stem.length(); i++) {
      hash = (hash ^ stem.charAt(i)) * 0x01000193;
    }
    return ((hash ^ (hash >>> 15)) * 0x85EBCA6B & -(1 << ROLE_BITS)) | roles;
  }

  /** The word without its roles. */
  static int key(int term) {
    return term >>> ROLE_BITS;
  }

  static boolean is(int term, int role) {
    return (term & role) != 0;
  }
}
