package io.wiredesk.config;

/** The {@code format} option: how much of an item is emitted, and in what form. */
public enum Format {
  FULL,
  COMPACT,
  MARKDOWN,
  TEXT
}
