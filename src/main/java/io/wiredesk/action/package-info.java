/** Fetches a feed when asked, and gives what a named memory has not seen. */
@NullMarked
package io.wiredesk.action;

import org.jspecify.annotations.NullMarked;
