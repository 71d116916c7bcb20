package io.wiredesk.memory;

/** The bits of {@code seen.roles}: what a hash has been seen as. */
final class Role {
  /** The key that the automatic rule chose. */
  static final int KEY = 1;

  static final int GUID = 2;
  static final int LINK = 4;
  static final int FINGERPRINT = 8;

  /** Differing items of one body had this guid, so it identifies none. */
  static final int SHARED_GUID = 16;

  static final int SHARED_LINK = 32;

  private Role() {}
}
