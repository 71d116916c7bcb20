package io.wiredesk.desk.evidence;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A story as triage hands it over.
 *
 * @param article the published article that it would update
 * @param leads those worth reading, oldest first
 */
public record Story(String id, @Nullable Related article, List<Lead> leads) {
  /** The published articles that it touches on, with the one that it would update first. */
  public List<Related> related() {
    return Stream.concat(
            Stream.ofNullable(article),
            leads.stream().flatMap(lead -> Stream.ofNullable(lead.related())))
        .distinct()
        .toList();
  }

  /** The ids of the sources that its leads came from. */
  public List<String> sources() {
    return leads.stream().map(Lead::source).distinct().toList();
  }
}
