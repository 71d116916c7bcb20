package io.wiredesk.desk.evidence;

import io.wiredesk.config.Options;
import io.wiredesk.config.SourceSpec;
import io.wiredesk.fetch.Reach;
import io.wiredesk.fetch.Request;
import org.jspecify.annotations.Nullable;

/**
 * The source that a lead came from, which sets how its links may be followed.
 *
 * @param spec null once the source has been removed; only public pages can then be read
 */
record Publisher(String id, @Nullable SourceSpec spec) {
  boolean isPrimary() {
    return spec != null && spec.primary();
  }

  Options options() {
    return spec == null ? Options.DEFAULT : spec.options();
  }

  Request request(String url) {
    return Request.page(
        url, options().access(), spec == null ? Reach.PUBLIC : Reach.ledBy(spec.url().value()));
  }
}
