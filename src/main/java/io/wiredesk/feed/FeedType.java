package io.wiredesk.feed;

/** The syntax a feed is read as. {@code AUTO} tells it from the body. */
public enum FeedType {
  AUTO,
  XML,
  JSON
}
