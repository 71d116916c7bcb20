package io.wiredesk.desk.triage;

import io.wiredesk.desk.evidence.Related;
import io.wiredesk.topic.Arrival;
import io.wiredesk.topic.Index;
import io.wiredesk.topic.Match;
import io.wiredesk.topic.Reading;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The site's published articles at one moment.
 *
 * @param index whose entries' ids are places in {@code all}; null when there are none
 * @param unread a place of the inventory that has never been read
 */
record Articles(@Nullable Index index, List<Related> all, @Nullable String unread) {
  static final Articles NONE = new Articles(null, List.of(), null);

  @Nullable Match match(Reading reading, int source) {
    return index == null ? null : new Arrival(reading, source, null, index).match();
  }

  Related of(Match match) {
    return all.get((int) match.entry().id());
  }
}
