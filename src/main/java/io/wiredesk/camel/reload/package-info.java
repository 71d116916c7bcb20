/** Loads the route files, checks them, and applies saved changes while Camel runs. */
@NullMarked
package io.wiredesk.camel.reload;

import org.jspecify.annotations.NullMarked;
