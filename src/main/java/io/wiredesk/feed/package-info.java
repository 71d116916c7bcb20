/** Reads RSS, RDF, Atom and JSON Feed documents into items, and finds the feeds of a site. */
@NullMarked
package io.wiredesk.feed;

import org.jspecify.annotations.NullMarked;
