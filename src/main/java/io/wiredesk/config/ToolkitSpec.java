package io.wiredesk.config;

import io.wiredesk.base.Secret;
import java.util.List;
import java.util.Set;

/**
 * What agents may do through the toolkit.
 *
 * @param feeds as listed; see {@link Configuration#toolkitFeeds} for the list in effect
 * @param allowAny whether feeds beyond the list may be read
 * @param chars the most characters in a reply
 * @param block tools that are neither listed nor run
 */
public record ToolkitSpec(List<Secret> feeds, boolean allowAny, int chars, Set<String> block) {
  public static final ToolkitSpec DEFAULT = new ToolkitSpec(List.of(), false, 20_000, Set.of());

  public static final List<String> TOOLS =
      List.of("get_feed_items", "read_article", "discover_feeds", "list_feeds");
}
