/** Decides which items pass, by words, pattern and date. */
@NullMarked
package io.wiredesk.filter;

import org.jspecify.annotations.NullMarked;
