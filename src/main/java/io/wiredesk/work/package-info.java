/** Tables as work queues: claims under a lease, retries, and the {@code work:} endpoint. */
@NullMarked
package io.wiredesk.work;

import org.jspecify.annotations.NullMarked;
