/** Finds the main text of a web page, and writes HTML as Markdown. */
@NullMarked
package io.wiredesk.article;

import org.jspecify.annotations.NullMarked;
