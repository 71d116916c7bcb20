/** The home folder, settings, limits, JSON and the errors that every feature shares. */
@NullMarked
package io.wiredesk.base;

import org.jspecify.annotations.NullMarked;
