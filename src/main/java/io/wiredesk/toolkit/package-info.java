/** Four read-only tools for agents, and the MCP server that offers them. */
@NullMarked
package io.wiredesk.toolkit;

import org.jspecify.annotations.NullMarked;
