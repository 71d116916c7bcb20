/** Records what reaches the desk, and decides whether each lead is new, an update or a repeat. */
@NullMarked
package io.wiredesk.desk.triage;

import org.jspecify.annotations.NullMarked;
