/** Watching and steering a running server. */
@NullMarked
package io.wiredesk.ops;

import org.jspecify.annotations.NullMarked;
