package io.wiredesk.fetch;

/** The most bytes that a {@code feed} or {@code page} may have. */
record SizeLimit(String kind, long bytes) {
  private static final long MB = 1024 * 1024;

  void check(long size) {
    if (size > bytes) {
      String most = bytes % MB == 0 ? bytes / MB + " MB" : bytes + " bytes";
      throw new FetchException(
          "the %s is larger than the size limit of %s (wiredesk.limits.%s-size)"
              .formatted(kind, most, kind));
    }
  }
}
