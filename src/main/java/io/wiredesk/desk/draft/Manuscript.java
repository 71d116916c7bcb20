package io.wiredesk.desk.draft;

import io.wiredesk.desk.brief.Brief;
import io.wiredesk.desk.brief.Ids;
import java.util.List;

/**
 * An accepted brief on its way to a draft.
 *
 * @param sources the ids of the sources behind it
 * @param recorded whether its draft row exists, from an earlier attempt
 */
public record Manuscript(Brief brief, List<String> sources, boolean recorded) {
  public String briefId() {
    return brief.id();
  }

  public String draftId() {
    return Ids.of("drf", brief.id());
  }

  /** The title makes it readable, and the id unique. */
  public String fileName() {
    String slug = DurableFiles.slug(brief.content().title());
    return (slug.isEmpty() ? "draft" : slug) + "-" + draftId().substring("drf_".length()) + ".md";
  }
}
