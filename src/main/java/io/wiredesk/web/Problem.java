package io.wiredesk.web;

/** The body of a refusal or failure, as in RFC 9457. */
public record Problem(String title, int status, String detail) {}
