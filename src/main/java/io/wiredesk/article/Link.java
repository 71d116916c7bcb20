package io.wiredesk.article;

/** An absolute link and the words that carry it. */
public record Link(String url, String text) {}
