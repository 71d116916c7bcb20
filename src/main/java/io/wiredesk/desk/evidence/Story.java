package io.wiredesk.desk.evidence;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A story as triage hands it over.
 *
 * @param article the published article that it would update
 * @param leads those worth reading, oldest first
 */
public record Story(String id, @Nullable Related article, List<Lead> leads) {
  /** The ids of the sources that its leads came from. */
  public List<String> sources() {
    return leads.stream().map(Lead::source).distinct().toList();
  }
}
