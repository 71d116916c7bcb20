/** What a story's pages say: verbatim quotes, their limits, and who stands behind them. */
@NullMarked
package io.wiredesk.desk.evidence;

import org.jspecify.annotations.NullMarked;
