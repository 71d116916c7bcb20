package io.wiredesk.cli;

import java.util.LinkedHashMap;
import java.util.Map;

/** The commands, in the order that the help lists them. */
final class Verbs {
  private Verbs() {}

  /** The named command alone, since describing one to picocli is slow; else all, for the help. */
  static Map<String, Class<?>> neededFor(String name) {
    Map<String, Class<?>> all = new LinkedHashMap<>();
    // Running a home
    all.put("serve", ServeVerb.class);
    all.put("run", RunVerb.class);
    all.put("init", InitVerb.class);
    all.put("demo", DemoVerb.class);
    all.put("check", CheckVerb.class);

    // Feeds and pages
    all.put("fetch", FetchVerb.class);
    all.put("parse", ParseVerb.class);
    all.put("read", ReadVerb.class);
    all.put("discover", DiscoverVerb.class);

    // Sources, items and deliveries
    all.put("sources", SourcesCommand.class);
    all.put("items", ItemsCommand.class);
    all.put("deliveries", DeliveriesCommand.class);

    // The desk
    all.put("topics", TopicsVerb.class);
    all.put("briefs", BriefsCommand.class);
    all.put("drafts", DraftsCommand.class);

    // Agents
    all.put("mcp", McpVerb.class);

    // Operations
    all.put("tokens", TokensCommand.class);
    all.put("backup", BackupVerb.class);
    all.put("restore", RestoreVerb.class);
    all.put("migrate", MigrateVerb.class);

    return all.containsKey(name) ? Map.of(name, all.get(name)) : all;
  }
}
