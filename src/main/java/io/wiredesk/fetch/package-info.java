/** The one guarded, polite client through which feeds and pages are fetched. */
@NullMarked
package io.wiredesk.fetch;

import org.jspecify.annotations.NullMarked;
