package io.wiredesk.desk.evidence;

import crawlercommons.domains.EffectiveTldFinder;
import io.wiredesk.fetch.Fetcher;
import java.util.Optional;

/** Tells which site an address belongs to. */
final class Sites {
  private Sites() {}

  /** The registered domain, as in example.co.uk. A file, an IP address or a local name has none. */
  static Optional<String> domain(String url) {
    String host = Fetcher.host(url).replaceFirst(":\\d+$", "");
    return host.matches(".+\\.\\p{Alpha}[\\p{Alnum}-]*")
        ? Optional.ofNullable(EffectiveTldFinder.getAssignedDomain(host, true))
        : Optional.empty();
  }

  /** The address as it may be stored and cited: without a login or a fragment. */
  static String citable(String url) {
    return url.strip().replaceFirst("://[^/?#]*@", "://").replaceFirst("(?s)#.*", "");
  }
}
