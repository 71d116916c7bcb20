package io.wiredesk.desk.brief;

import io.wiredesk.config.SourceSpec;
import io.wiredesk.fetch.Fetcher;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Whether text may go to the model: as its sources' files say, or else only if it is public. */
public record ModelConsent(Function<String, Optional<SourceSpec>> sources, Fetcher fetcher) {
  /**
   * A public feed can link to a page within {@code wiredesk.allow-private}, so pages count too.
   *
   * @param pages the addresses that the text was read from
   */
  public boolean covers(Collection<String> sourceIds, Collection<String> pages) {
    List<SourceSpec> known = sourceIds.stream().map(sources).flatMap(Optional::stream).toList();
    return !known.isEmpty()
        && known.size() == sourceIds.size()
        && known.stream().allMatch(this::allows)
        && (known.stream().anyMatch(source -> source.model() != null)
            || pages.stream().distinct().allMatch(fetcher::isPublic));
  }

  private boolean allows(SourceSpec source) {
    Boolean stated = source.model();
    return stated != null
        ? stated
        : !source.hasCredentials() && fetcher.isPublic(source.url().value());
  }
}
