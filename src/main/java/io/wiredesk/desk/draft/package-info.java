/** The draft of an accepted brief, and its export to a site. */
@NullMarked
package io.wiredesk.desk.draft;

import org.jspecify.annotations.NullMarked;
