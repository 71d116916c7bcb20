package io.wiredesk.fetch;

import org.jspecify.annotations.Nullable;

/** A reply's {@code ETag} and {@code Last-Modified}, kept and sent back exactly as received. */
public record Validators(@Nullable String etag, @Nullable String lastModified) {
  public static final Validators NONE = new Validators(null, null);

  public boolean isEmpty() {
    return etag == null && lastModified == null;
  }
}
