package io.wiredesk.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import com.sun.net.httpserver.HttpHandler;
import io.wiredesk.testing.Site;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class WebhookTest {
  @RegisterExtension static final Rig rig = new Rig();

  @Test
  void eachItemArrivesOnceInItsOwnRequestOldestFirst() {
    rig.publish(Rig.posts(120));
    rig.site.answer("/hook", 204);
    rig.sendToHook();

    assertThat(rig.wiredesk.runOnce().path("delivered").asInt()).isEqualTo(120);
    assertThat(rig.wiredesk.runOnce().path("delivered").asInt()).isZero();

    assertThat(rig.sent("/hook", "title")).isEqualTo(Rig.posts(120));
    assertThat(rig.sent("/hook", "id")).doesNotHaveDuplicates();
    assertThat(rig.itemStatuses()).containsOnly("delivered");
  }

  @Test
  void thePayloadHasTheEventTheItemAndItsFeed() {
    rig.publish("Envío \"gratis\" 🚚");
    rig.site.answer("/hook", 200);
    rig.sendToHook();
    rig.wiredesk.runOnce();

    JsonNode payload = rig.sent("/hook").get(0);
    assertThat(payload.propertyNames())
        .containsExactly(
            "id", "event", "source", "timestamp", "title", "link", "pubDate", "item", "feed");
    assertThat(payload.path("id").asString()).matches("evt_[0-9a-f]{21,}");
    assertThat(payload.path("event").asString()).isEqualTo("new");
    assertThat(payload.path("source").asString()).isEqualTo(rig.source);
    assertThat(payload.path("title").asString()).isEqualTo("Envío \"gratis\" 🚚");
    assertThat(payload.at("/item/isoDate").asString()).isEqualTo("2026-08-15T09:00:01.000Z");
    assertThat(payload.at("/item/contentSnippet").asString()).isEqualTo("The text of post 1.");
    assertThat(payload.at("/feed/title").asString()).isEqualTo("News");
    assertThat(payload.at("/feed/raw/ttl").asString()).isEqualTo("5");
  }

  @Test
  void aLargeItemArrivesWhole() {
    String text = "word ".repeat(100_000).strip();
    rig.publishItems("<item><guid>1</guid><description>" + text + "</description></item>");
    rig.site.answer("/hook", 200);
    rig.sendToHook();
    rig.wiredesk.runOnce();

    JsonNode payload = rig.sent("/hook").get(0);
    assertThat(payload.at("/item/contentSnippet").asString()).isEqualTo(text);
    assertThat(payload.has("title")).isFalse();
  }

  @Test
  void veryLargeItemsTakeTurns() {
    AtomicInteger underWay = new AtomicInteger();
    String hook =
        rig.site.answer(
            "/hook",
            reply -> {
              boolean alone = underWay.incrementAndGet() == 1;
              LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
              underWay.decrementAndGet();
              Site.reply(reply, alone ? 200 : 503, "");
            });
    rig.publishItems("<item><description>" + "word ".repeat(600_000) + "</description></item>");
    rig.configure("to: ['%s?a', '%1$s?b', '%1$s?c']".formatted(hook));

    assertThat(rig.wiredesk.runOnce().path("delivered").asInt()).isEqualTo(3);
  }

  @Test
  void theReferenceLibraryVerifiesTheSignatureWithEitherKey() throws Exception {
    rig.publish("Über");
    rig.configure(
        "to: [hook]",
        "destinations: {hook: {uri: '%s', secret: [%s, %s]}}"
            .formatted(rig.site.answer("/hook", 200), key("old"), key("new")));
    rig.wiredesk.runOnce();

    Site.Received request = rig.site.requests("/hook").get(0);
    HttpHeaders headers = HttpHeaders.of(request.headers(), (name, value) -> true);
    new Webhook(key("old")).verify(request.body(), headers);
    new Webhook(key("new")).verify(request.body(), headers);
    assertThatThrownBy(() -> new Webhook(key("other")).verify(request.body(), headers))
        .isInstanceOf(WebhookVerificationException.class);
    assertThat(request.header("webhook-id")).isEqualTo(rig.sent("/hook", "id").get(0));
  }

  @Test
  void theAddressAndHeadersAreSentAsConfiguredAndNothingElseIs() {
    String target = "/hook?sig=a%2Fb+c%3D&httpMethod=GET&flag";
    rig.publish("{{env:HOME}} ${body}", "Second");
    rig.site.answer(
        "/hook", reply -> Site.reply(reply, 200, "", "Set-Cookie", "a=b", "X-Back", "1"));
    rig.configure(
        "to: [hook]",
        "destinations: {hook: {uri: '%s', headers: {X-Api-Key: k1}}}"
            .formatted(rig.site.url(target).replace("//", "//me:p%40ss@")));
    rig.wiredesk.runOnce();

    assertThat(rig.sent("/hook", "title")).containsExactly("{{env:HOME}} ${body}", "Second");
    Site.Received second = rig.site.requests("/hook").get(1);
    assertThat(second.method() + " " + second.path()).isEqualTo("POST " + target);
    assertThat(second.header("Authorization")).isEqualTo("Basic bWU6cEBzcw==");
    assertThat(second.header("X-Api-Key")).isEqualTo("k1");
    assertThat(second.header("Content-Type")).isEqualTo("application/json");
    assertThat(second.headers().keySet())
        .containsExactlyInAnyOrder(
            "Authorization Connection Content-length Content-type Host User-agent Webhook-id Webhook-timestamp X-api-key"
                .split(" "));
  }

  static Stream<Arguments> badReceivers() {
    HttpHandler hangs = reply -> LockSupport.parkNanos(Duration.ofMinutes(1).toNanos());
    HttpHandler drops = reply -> {};
    HttpHandler redirects = reply -> Site.reply(reply, 307, "", "Location", "/elsewhere");
    return Stream.concat(
        Stream.of(
            Arguments.of("no answer within 1000 ms", hangs),
            Arguments.of("ended without an answer", drops),
            Arguments.of("Redirects are not followed", redirects)),
        Stream.of(400, 401, 404, 410, 429, 500, 503)
            .map(
                status ->
                    Arguments.of(
                        "HTTP " + status, (HttpHandler) reply -> Site.reply(reply, status, "no"))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("badReceivers")
  void aFailedAttemptIsMadeOnceExplainedAndRetriedUnderTheSameId(String error, HttpHandler bad) {
    rig.publish("Harbour reopens");
    rig.site.answer("/hook", bad);
    rig.sendToHook();

    assertThat(rig.wiredesk.runOnce().path("pending").asInt()).isEqualTo(1);
    Delivery waiting = rig.open().get(0);
    assertThat(waiting.error()).contains(error);
    assertThat(rig.itemStatuses()).containsExactly("queued");

    rig.site.answer("/hook", 200);
    assertThat(rig.wiredesk.runOnce().path("delivered").asInt()).isEqualTo(1);
    assertThat(rig.sent("/hook", "id")).containsExactly(waiting.eventId(), waiting.eventId());
    assertThat(rig.site.requests("/elsewhere")).isEmpty();
    assertThat(rig.deliveries().trace(waiting.item()).get(0).attempts())
        .extracting(Deliveries.Attempt::error)
        .containsExactly(waiting.error(), null);
  }

  @Test
  void aReplyThatNeverEndsStillCountsByItsStatus() {
    rig.publish("Floods", "Drips");
    rig.site.answer(
        "/hook",
        reply -> {
          boolean drips =
              new String(reply.getRequestBody().readAllBytes(), UTF_8).contains("Drips");
          reply.sendResponseHeaders(200, 0);
          while (!Thread.currentThread().isInterrupted()) {
            reply.getResponseBody().write(new byte[drips ? 1 : 8192]);
            reply.getResponseBody().flush();
            LockSupport.parkNanos(drips ? 100_000_000 : 0);
          }
        });
    rig.sendToHook();

    assertThat(rig.wiredesk.runOnce().path("delivered").asInt()).isEqualTo(2);
  }

  @Test
  void retryAfterHoldsTheWholeDestinationEvenInARun() {
    rig.publish(Rig.posts(3));
    rig.site.answer("/hook", reply -> Site.reply(reply, 429, "", "Retry-After", "600"));
    rig.sendToHook();
    rig.wiredesk.runOnce();
    rig.site.answer("/hook", 200);
    rig.wiredesk.stop();
    rig.wiredesk.runOnce();
    assertThat(rig.sent("/hook", "title")).containsExactly("Post 1");

    rig.wiredesk.clock.advance(Duration.ofSeconds(601));
    rig.wiredesk.runOnce();
    rig.wiredesk.clock.advance(Duration.ofSeconds(-601));
    assertThat(rig.sent("/hook", "title")).containsExactly("Post 1", "Post 1", "Post 2", "Post 3");
  }

  @Test
  void aRunTriesEachDeliveryOnceHoweverManyAreRefused() {
    List<String> titles = Rig.posts(30);
    rig.publish(titles);
    rig.site.answer("/hook", 500);
    rig.sendToHook();

    assertThat(rig.wiredesk.runOnce().path("pending").asInt()).isEqualTo(30);
    assertThat(rig.sent("/hook", "title")).isEqualTo(titles);
  }

  private static String key(String name) {
    return "whsec_" + Base64.getEncoder().encodeToString(name.repeat(9).getBytes(UTF_8));
  }
}
