/** Health and metrics. */
@NullMarked
package io.wiredesk.ops.health;

import org.jspecify.annotations.NullMarked;
