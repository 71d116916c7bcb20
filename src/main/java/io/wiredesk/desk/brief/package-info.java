/** Cited briefs, their versions, and the editor's review. */
@NullMarked
package io.wiredesk.desk.brief;

import org.jspecify.annotations.NullMarked;
