/** wiredesk's own MBeans, beside Camel's. */
@NullMarked
package io.wiredesk.ops.jmx;

import org.jspecify.annotations.NullMarked;
