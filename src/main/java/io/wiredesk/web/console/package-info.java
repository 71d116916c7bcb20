/** The pages for editors and engineers. They call the same services as the commands and the API. */
@NullMarked
package io.wiredesk.web.console;

import org.jspecify.annotations.NullMarked;
