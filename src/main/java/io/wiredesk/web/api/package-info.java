/** The commands over HTTP, as JSON. */
@NullMarked
package io.wiredesk.web.api;

import org.jspecify.annotations.NullMarked;
