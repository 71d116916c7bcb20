/** Who may reach what over HTTP: tokens, sign-in, and the checks that every request passes. */
@NullMarked
package io.wiredesk.web;

import org.jspecify.annotations.NullMarked;
