package io.wiredesk.desk.draft;

import io.wiredesk.desk.brief.Brief;
import io.wiredesk.desk.brief.Ids;

/**
 * An accepted brief on its way to a draft.
 *
 * @param recorded whether its draft row exists, from an earlier attempt
 * @param begunAt in epoch milliseconds
 */
public record Manuscript(Brief brief, boolean recorded, long begunAt) {
  public String briefId() {
    return brief.id();
  }

  public String title() {
    return brief.content().title();
  }

  public String draftId() {
    return Ids.of("drf", brief.id());
  }

  /** The title makes it readable, and the id unique. */
  public String fileName() {
    String slug = DurableFiles.slug(title());
    return (slug.isEmpty() ? "draft" : slug) + "-" + draftId().substring("drf_".length()) + ".md";
  }
}
