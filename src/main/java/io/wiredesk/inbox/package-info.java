/** Admits new items, and keeps each with the reason that it did or did not fire. */
@NullMarked
package io.wiredesk.inbox;

import org.jspecify.annotations.NullMarked;
