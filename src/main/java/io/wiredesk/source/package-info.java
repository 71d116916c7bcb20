/** The sources' state: when each is due, its polls and its health. */
@NullMarked
package io.wiredesk.source;

import org.jspecify.annotations.NullMarked;
