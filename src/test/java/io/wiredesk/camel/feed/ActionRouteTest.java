package io.wiredesk.camel.feed;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.action.News;
import io.wiredesk.camel.reload.LiveRoutes;
import io.wiredesk.testing.Cli;
import io.wiredesk.testing.Site;
import java.util.List;
import java.util.Map;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ActionRouteTest extends RouteFixture {
  private static final String FEED = "{to: {uri: 'feed:URL'}}";
  private static final String FAIL =
      "{throwException: {exceptionType: java.io.IOException, message: down}}";
  private static final String EACH = "expression: {simple: {expression: '${body}'}}";
  private static final String CATCH =
      "doCatch: [{exception: [java.lang.Exception], steps: [{log: {message: caught}}]}]";

  @Test
  void theBodyBecomesTheNewItems() {
    steps("{to: {uri: 'feed:URL?limit=2'}}");

    assertThat(run()).containsExactly("B", "C");
    assertThat(unseen()).containsExactly("A");
    assertThat(run()).containsExactly("A");
    assertThat(run()).isEmpty();
    assertThat(send(null).getVariable("feed", Map.class).get("title")).isEqualTo("News");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        FEED + "," + FAIL,
        FEED + ", {rollback: {markRollbackOnly: true}}",
        FEED + ", {doTry: {steps: [" + FAIL + "], " + CATCH + "}}",
        FEED
            + ", {split: {"
            + EACH
            + ", steps: [{doTry: {steps: ["
            + FAIL
            + "], "
            + CATCH
            + "}}]}}",
        "{multicast: {parallelProcessing: true, steps: [" + FEED + "]}}, " + FAIL,
        "{enrich: {expression: {constant: {expression: 'feed:URL'}}}}, " + FAIL,
      })
  void aLaterFailureMarksNothing(String steps) {
    steps(steps);
    send(null);

    assertThat(site.requests(path)).hasSize(1);
    assertThat(unseen()).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "onException: {exception: [java.lang.Exception], handled: {constant: {expression: 'true'}}}",
        "onException: {exception: [java.lang.Exception], continued: {constant: {expression: 'true'}}}",
        "errorHandler: {deadLetterChannel: {deadLetterUri: 'log:dead'}}"
      })
  void aFailureThatAPolicyHandlesMarksNothing(String policy) {
    for (String failing : List.of(FAIL, "{split: {" + EACH + ", steps: [" + FAIL + "]}}")) {
      save(
          "- "
              + policy
              + "\n- route: {id: mine, from: {uri: 'direct:run', steps: ["
              + FEED
              + ","
              + failing
              + "]}}");

      assertThat(send(null).getException()).isNull();
      assertThat(unseen()).as(failing).hasSize(3);
    }
    steps(FAIL);
    assertThat(send(null).getException()).as("once the policy is gone").isNotNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{doTry: {steps: [" + FAIL + "], " + CATCH + "}}, " + FEED,
        "{multicast: {parallelProcessing: true, steps: [" + FEED + "]}}",
        "{enrich: {expression: {constant: {expression: 'feed:URL'}}}}",
        "{setBody: {expression: {constant: {expression: 'URL,URL/dead'}}}}, {split: {"
            + EACH
            + ", steps: [{doTry: {steps: [{toD: {uri: 'feed:${body}'}}], "
            + CATCH
            + "}}]}}"
      })
  void aRunThatEndsWellMarksItsItems(String steps) {
    steps(steps);

    assertThat(send(null).getException()).isNull();
    assertThat(send(null).getException()).isNull();
    assertThat(unseen()).isEmpty();
    assertThat(home.database().jdbc().queryForList("select * from action_claim")).isEmpty();
  }

  @Test
  void aFailureOfTheModelCountsOnlyIfTheRouteCannotDoWithoutIt() {
    String ask = FAIL.replace("java.io.IOException", "io.wiredesk.model.ModelException");
    steps(FEED, ask);
    send(null);
    assertThat(unseen()).hasSize(3);

    steps(FEED, "{split: {" + EACH + ", steps: [{doTry: {steps: [" + ask + "], " + CATCH + "}}]}}");
    assertThat(send(null).getException()).isNull();
    assertThat(unseen()).isEmpty();
  }

  @Test
  void aRetryThatSucceedsIsNoFailure() {
    String hook = site.answer(path + "/hook", 500, 200);
    save(
        """
        - onException: {exception: [java.lang.Exception], redeliveryPolicy: {maximumRedeliveries: 1, redeliveryDelay: 0}}
        - route: {id: mine, from: {uri: 'direct:run', steps: [%s, {marshal: {json: {}}}, {to: {uri: '%s'}}]}}
        """
            .formatted(FEED, hook));

    assertThat(send(null).getException()).isNull();
    assertThat(site.requests(path + "/hook")).hasSize(2);
    assertThat(unseen()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "uri: 'feed:?url=RAW(URL?a=1&b=c+d%20e)&regex=^\\w+$&keywords=a%20b,c&headers=A:b&headers=X-Key:k&zone=+02:00'",
        "uri: feed, parameters: {url: 'URL?a=1&b=c+d%20e', regex: '^\\w+$', keywords: 'r&d, c', headers: 'X-Key: k'}",
        "uri: 'feed:news', parameters: {url: 'URL?a=1&b=c+d%20e', regex: '^\\w+$', keywords: 'r&d, c', headers: 'X-Key: k'}"
      })
  void optionsAreTakenAsWritten(String endpoint) {
    steps("{to: {" + endpoint + "}}");

    assertThat(run()).containsExactly("C");
    Site.Received request = site.requests(path).get(0);
    assertThat(request.path()).endsWith("?a=1&b=c+d%20e");
    assertThat(request.header("X-Key")).isEqualTo("k");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{to: {uri: 'feed:URL/{{members.token}}?auth=me:{{members.token}}'}}",
        "{to: {uri: feed, parameters: {url: 'URL/{{members.token}}?a=1&b=2'}}}",
        "{toD: {uri: 'feed:URL/{{members.token}}?limit=${body}'}}"
      })
  void aPlaceholderIsShownUnexpanded(String step) {
    site.serve(path + "/hunter2", News.of("A"));
    steps(step);
    Exchange done = send(5);

    assertThat(done.getMessage().getBody(List.class).size()).isOne();
    assertThat(done.getVariable("feed").toString()).contains("{{members.token}}");
    assertThat(
            List.of(done.getMessage().getBody(), done.getVariable("feed"), done.getAllProperties())
                .toString())
        .doesNotContain("hunter2");
    assertThat(camel().getEndpoints())
        .extracting(Endpoint::getEndpointUri)
        .noneMatch(uri -> uri.contains("hunter2"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "mine | feed:URL?regex=(a | 6 | regex: ",
        "mine | feed:URL?since=May | 6 | such as 2026-10-01",
        "mine | feed:URL?keyword=a | 6 | Did you mean keywords?",
        "mine | feed:URL?channel_id=7 | 6 | url=RAW(",
        "mine | feed:URL?chars=2000 | 6 | Add mode=toolkit",
        "mine | feed:URL?mode=toolkit&block=read | 6 | there is no tool",
        "mine | feed:example.com/feed | 6 | put https:// before it",
        "mine | feed:?limit=1 | 6 | address is missing",
        " | feed:URL | 2 | Give the route an id"
      })
  void aWrongEndpointIsRefusedWithItsLine(String id, String uri, int line, String cause) {
    steps(FEED);
    home.write(
        "routes/mine.camel.yaml",
        """
        - route:
            %s
            from:
              uri: direct:run
              steps:
                - to: {uri: "%s"}
        """
            .formatted(
                id == null ? "description: Nameless" : "id: " + id, uri.replace("URL", url)));
    Cli check = home.command("check");

    assertThat(check.exit()).isEqualTo(2);
    assertThat(List.of(check.err(), home.bean(LiveRoutes.class).errors().toString()))
        .allSatisfy(told -> assertThat(told).contains("mine.camel.yaml:" + line + ": ", cause));
    assertThat(run()).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "keywords: [a, b] | takes no list",
        "headers: {X-Key: k} | a header needs a name and a value",
        "headers: \"A: 1\\nB: 2\" | repeat it in the URI"
      })
  void parametersThatCamelWouldGarbleAreRefused(String parameter, String cause) {
    home.write(
        "routes/mine.camel.yaml",
        "- route: {id: mine, from: {uri: 'feed:%s', parameters: {%s}, steps: [{stop: {}}]}}"
            .formatted(url, parameter));

    assertThat(home.bean(LiveRoutes.class).errors()).singleElement().asString().contains(cause);
  }

  @Test
  void aMessageThatNamesAnotherOperationIsRefused() {
    steps(FEED);

    for (Object call :
        List.of(Map.of("operation", "read_article"), "{\"operation\": \"list_feeds\"}")) {
      assertThat(send(call).getException()).hasMessageContaining("mode=toolkit");
    }
    assertThat(site.requests(path)).isEmpty();
  }
}
