/** Tells whether an item repeats, extends or differs from what came before. */
@NullMarked
package io.wiredesk.topic;

import org.jspecify.annotations.NullMarked;
