/** Looks after a database in use: old bodies, and due times when the clock jumps. */
@NullMarked
package io.wiredesk.ops.upkeep;

import org.jspecify.annotations.NullMarked;
