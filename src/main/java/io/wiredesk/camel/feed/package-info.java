/** The {@code feed:} component: the action, its trigger and the toolkit, in routes. */
@NullMarked
package io.wiredesk.camel.feed;

import org.jspecify.annotations.NullMarked;
