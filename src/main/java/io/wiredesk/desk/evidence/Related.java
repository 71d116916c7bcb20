package io.wiredesk.desk.evidence;

/** An article that the site has published. */
public record Related(String title, String url) {}
