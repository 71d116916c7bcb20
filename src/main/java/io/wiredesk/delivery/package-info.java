/** The outbox: getting items and alerts to their destinations, at least once. */
@NullMarked
package io.wiredesk.delivery;

import org.jspecify.annotations.NullMarked;
