/** Starts the product, and declares its beans by feature. */
@NullMarked
package io.wiredesk.app;

import org.jspecify.annotations.NullMarked;
