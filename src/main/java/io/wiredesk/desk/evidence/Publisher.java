package io.wiredesk.desk.evidence;

import io.wiredesk.base.Secret;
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

  /** A lead's link with the secrets that its feed gave it, which are not stored. */
  Secret link(String stored) {
    return spec == null ? Secret.plain(stored) : spec.credentials().link(stored);
  }

  Request request(Secret url) {
    return Request.page(
        url, options().access(), spec == null ? Reach.PUBLIC : Reach.ledBy(spec.url().value()));
  }
}
