package io.wiredesk.camel.feed;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.action.News;
import io.wiredesk.base.Json;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ToolkitRouteTest extends RouteFixture {
  private static JsonNode call(Object message) {
    return Json.MAPPER.valueToTree(answer(message));
  }

  private static List<Object> tables() {
    return List.of("seen", "action_claim", "action_copy").stream()
        .<Object>map(
            table ->
                home.database().jdbc().queryForObject("select count(*) from " + table, Long.class))
        .toList();
  }

  @Test
  void toolCallsNeitherReadNorChangeWhatWasSeen() {
    site.serve("/posts/A", News.page("Harbour reopens"));
    steps("{to: {uri: 'feed:URL?mode=toolkit'}}");
    home.command("fetch", "--memory=mine", "--limit=1", url);
    List<Object> before = tables();

    assertThat(call(Map.of("operation", "get_feed_items")).get("items")).hasSize(3);
    assertThat(call("{\"operation\": \"get_feed_items\", \"limit\": 2}").get("items")).hasSize(2);
    assertThat(call(Map.of("operation", "list_feeds")).toString()).contains(url);
    assertThat(call(Map.of("operation", "discover_feeds", "url", url)).toString()).contains(url);
    assertThat(answer(Map.of("operation", "read_article", "url", site.url("/posts/A"))))
        .asString()
        .contains("opened again");
    assertThat(tables()).isEqualTo(before);
    assertThat(unseen()).containsExactly("A", "B");
  }

  @Test
  void whatIsNoAllowedToolCallIsRefusedBeforeAnyRequest() {
    String other = site.serve(path + "/other", News.of("X"));
    steps("{to: {uri: 'feed:URL?mode=toolkit&block=read_article'}}");
    site.forgetRequests();

    assertThat(send(Map.of("event", "new", "title", "A")).getException())
        .hasMessageContaining("only tool calls");
    assertThat(send(null).getException()).hasMessageContaining("only tool calls");
    assertThat(send("{broken").getException()).hasMessageContaining("only tool calls");
    assertThat(send(Map.of("operation", "read_article", "url", url)).getException())
        .hasMessageContaining("blocked");
    assertThat(send(Map.of("operation", "get_feed_items", "feed_url", other)).getException())
        .hasMessageContaining("not listed");
    assertThat(site.requests()).isEmpty();
  }

  @Test
  void anEndpointWithoutAFeedOffersTheHomesWithinItsOwnBudget() {
    site.serve(
        path,
        News.withItems(
            ("<title>Long</title><description>" + "word ".repeat(900) + "</description>")));
    home.sources("toolkit: {feeds: ['" + url + "']}");
    steps("{to: {uri: 'feed:?mode=toolkit&chars=1000'}}");

    assertThat(
            answer(
                Map.of("operation", "get_feed_items", "format", "text", "include_content", true)))
        .asString()
        .contains("Long", "cut")
        .hasSizeLessThanOrEqualTo(1000);
  }
}
