package io.wiredesk.toolkit;

import static org.assertj.core.api.Assertions.assertThat;

import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.json.schema.jackson3.DefaultJsonSchemaValidator;
import io.modelcontextprotocol.spec.McpSchema;
import io.wiredesk.config.ToolkitSpec;
import io.wiredesk.testing.Site;
import java.util.List;
import java.util.Map;

/** Uses the tools through the SDK's client, on whichever transport. */
record Agent(McpSyncClient client) {
  /** The site's {@code /feed} is the one listed feed, with 60 stories. */
  void usesEveryTool(Site site) {
    assertThat(client.initialize().serverInfo().name()).isEqualTo("wiredesk");
    List<McpSchema.Tool> tools = client.listTools().tools();
    assertThat(tools).extracting(McpSchema.Tool::name).isEqualTo(ToolkitSpec.TOOLS);
    DefaultJsonSchemaValidator schemas = new DefaultJsonSchemaValidator();
    assertThat(tools)
        .allMatch(tool -> tool.annotations().readOnlyHint())
        .allMatch(tool -> schemas.validateSchema(tool.inputSchema()).valid());

    assertThat(error("get_feed_items", Map.of("since", "yesterday"))).contains("2026-10-01");
    assertThat(error("get_feed_items", Map.of("since", "x".repeat(50_000))))
        .hasSizeLessThan(20_000);
    assertThat(text("list_feeds", Map.of())).contains(site.url("/feed"));
    assertThat(text("get_feed_items", Map.of("keywords", "envio", "limit", 99)))
        .contains("Story 60.", "envío")
        .doesNotContain("Story 59.");
    String page = site.serve("/story/60", Newsroom.page(5));
    assertThat(text("read_article", Map.of("url", page))).contains("# Harbour reopens", "🚢");
    assertThat(text("discover_feeds", Map.of("url", page))).contains(site.url("/feed"));
  }

  String text(String tool, Map<String, Object> arguments) {
    return call(tool, arguments, false);
  }

  String error(String tool, Map<String, Object> arguments) {
    return call(tool, arguments, true);
  }

  private String call(String tool, Map<String, Object> arguments, boolean fails) {
    McpSchema.CallToolResult result =
        client.callTool(McpSchema.CallToolRequest.builder(tool).arguments(arguments).build());
    String text = ((McpSchema.TextContent) result.content().get(0)).text();
    assertThat(result.isError()).as(text).isEqualTo(fails);
    return text;
  }
}
