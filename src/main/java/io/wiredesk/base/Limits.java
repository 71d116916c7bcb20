package io.wiredesk.base;

/** The {@code wiredesk.limits.*} settings. Sizes count bytes after decompression. */
public record Limits(
    long feedBytes, long pageBytes, int items, int nesting, int redirects, long apiBodyBytes) {
  private static final long MB = 1024 * 1024;

  public static final Limits DEFAULT = new Limits(50 * MB, 10 * MB, 100_000, 512, 10, 5 * MB);

  static Limits from(Settings settings) {
    return new Limits(
        settings.bytes("wiredesk.limits.feed-size", DEFAULT.feedBytes),
        settings.bytes("wiredesk.limits.page-size", DEFAULT.pageBytes),
        settings.number("wiredesk.limits.items", DEFAULT.items),
        settings.number("wiredesk.limits.nesting", DEFAULT.nesting),
        settings.number("wiredesk.limits.redirects", DEFAULT.redirects),
        settings.bytes("wiredesk.limits.api-body-size", DEFAULT.apiBodyBytes));
  }
}
