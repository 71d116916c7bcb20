package io.wiredesk.desk.brief;

import io.wiredesk.config.SourceSpec;
import io.wiredesk.fetch.Fetcher;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Whether a source's text may go to the model: as its file says, or else only if it is public. */
public record ModelConsent(Function<String, Optional<SourceSpec>> sources, Fetcher fetcher)
    implements Predicate<String> {
  @Override
  public boolean test(String source) {
    return sources.apply(source).filter(this::allows).isPresent();
  }

  private boolean allows(SourceSpec source) {
    Boolean stated = source.model();
    return stated != null
        ? stated
        : !source.hasCredentials() && fetcher.isPublic(source.url().value());
  }
}
