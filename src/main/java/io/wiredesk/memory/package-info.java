/** Tells which items of a feed have been seen before. */
@NullMarked
package io.wiredesk.memory;

import org.jspecify.annotations.NullMarked;
