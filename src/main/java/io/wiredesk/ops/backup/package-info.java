/** Backs a home up, restores it, and moves its database. */
@NullMarked
package io.wiredesk.ops.backup;

import org.jspecify.annotations.NullMarked;
