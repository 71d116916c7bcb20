package io.wiredesk.desk.triage;

/**
 * An article of the site's own.
 *
 * @param url its address or, for a Markdown file that names none, its path within the folder
 */
public record Published(String url, String title, String summary) {}
