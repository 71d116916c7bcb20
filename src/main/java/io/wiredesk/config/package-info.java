/** Reads and validates options and the sources files. */
@NullMarked
package io.wiredesk.config;

import org.jspecify.annotations.NullMarked;
