/** Feeds and items as values, their identity, and the payload that carries them. */
@NullMarked
package io.wiredesk.item;

import org.jspecify.annotations.NullMarked;
