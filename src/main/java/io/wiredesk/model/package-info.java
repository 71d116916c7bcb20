/** The language model client and its daily budget. */
@NullMarked
package io.wiredesk.model;

import org.jspecify.annotations.NullMarked;
