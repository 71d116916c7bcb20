/** The database: connections, transactions, the schema and what differs between engines. */
@NullMarked
package io.wiredesk.store;

import org.jspecify.annotations.NullMarked;
