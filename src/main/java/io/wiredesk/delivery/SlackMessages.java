package io.wiredesk.delivery;

import java.util.Map;

/** Bodies for Slack's incoming webhooks. */
public final class SlackMessages {
  /** Slack's pings and labelled links all start with a bracket, so escaped text has none. */
  public Map<String, Object> plain(String text) {
    String escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    return Map.of("text", escaped, "parse", "none");
  }
}
