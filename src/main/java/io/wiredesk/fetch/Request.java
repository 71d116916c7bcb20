package io.wiredesk.fetch;

import io.wiredesk.base.Limits;
import io.wiredesk.base.Secret;
import java.util.Locale;

/** One thing to fetch. */
public record Request(Kind kind, Secret url, Access access, Validators validators, Reach reach) {
  /** What is expected, which sets the {@code Accept} header and the size limit. */
  public enum Kind {
    FEED(
        "application/atom+xml, application/rss+xml, application/feed+json, application/xml;q=0.9,"
            + " */*;q=0.8"),
    PAGE("text/html, application/xhtml+xml, */*;q=0.8");

    final String accept;

    Kind(String accept) {
      this.accept = accept;
    }

    SizeLimit limit(Limits limits) {
      return new SizeLimit(
          name().toLowerCase(Locale.ROOT), this == FEED ? limits.feedBytes() : limits.pageBytes());
    }
  }

  public static Request feed(Secret url, Access access, Validators validators, Reach reach) {
    return new Request(Kind.FEED, url, access, validators, reach);
  }

  public static Request page(String url, Access access, Reach reach) {
    return page(Secret.plain(url), access, reach);
  }

  public static Request page(Secret url, Access access, Reach reach) {
    return new Request(Kind.PAGE, url, access, Validators.NONE, reach);
  }

  /** The same request, asking for the body only if it has changed. */
  public Request ifChangedFrom(Validators known) {
    return new Request(kind, url, access, known, reach);
  }
}
