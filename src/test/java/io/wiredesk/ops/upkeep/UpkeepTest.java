package io.wiredesk.ops.upkeep;

import static io.wiredesk.testing.Pipeline.item;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.wiredesk.testing.Cli;
import io.wiredesk.testing.Installation;
import io.wiredesk.testing.Node;
import io.wiredesk.testing.Pipeline;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class UpkeepTest {
  private final Pipeline pipeline = new Pipeline();
  private final Installation home = pipeline.home;

  @AfterEach
  void close() {
    pipeline.close();
  }

  @Test
  void retentionDropsOldBodiesButNoKeyAndNoUndeliveredWork() {
    home.write("wiredesk.yaml", "wiredesk: {retention: 1d}");
    pipeline.source("");
    pipeline.publish(item("Old"));
    pipeline.run();
    pipeline.site.answer("/hook", 503);
    pipeline.publish(item("Undelivered"), item("Old"));
    pipeline.run();
    assertThat(withBodies()).containsExactly("Old", "Undelivered");

    home.clock.advance(Duration.ofDays(2));
    pipeline.publish(item("Fresh"), item("Undelivered"), item("Old"));
    pipeline.run();
    assertThat(withBodies()).containsExactly("Undelivered", "Fresh");

    pipeline.site.answer("/hook", 204);
    pipeline.publish(item("Old"), item("Fresh"), item("Undelivered"));
    assertThat(pipeline.runAndReceive()).containsExactlyInAnyOrder("Undelivered", "Fresh");
    assertThat(pipeline.items()).hasSize(3);
    assertThat(home.command("items", "show", "1").out()).contains("Old");
    assertThat(home.command("items", "replay", "1").err()).contains("retention");
  }

  @Test
  void aRetentionWithoutAUnitIsRefused() {
    home.write("wiredesk.yaml", "wiredesk: {retention: 90}");
    for (String command : List.of("check", "run")) {
      Cli refused = home.command(command);
      assertThat(refused.exit()).isEqualTo(2);
      assertThat(refused.err()).contains("wiredesk.retention", "90d");
    }
  }

  @Test
  void pollsGoOnWhenTheClockJumpsEitherWay() {
    pipeline.source("every: 1s");
    home.serve();
    List<Integer> days = List.of(0, -30, 400, -400);
    for (int jump : days) {
      home.clock.advance(Duration.ofDays(jump));
      awaitPollAfter("Jump of " + jump);
    }
    home.stop();
    home.clock.advance(Duration.ofDays(-1));
    home.serve();
    awaitPollAfter("Restart");
    assertThat(pipeline.received()).hasSize(days.size() + 1);
  }

  @Test
  void nodesWhoseClocksJumpTogetherMoveAWaitOnce() {
    long hour = Duration.ofHours(1).toMillis();
    new Timekeeper(home.database(), new WatchedClock(home.clock)).close();
    home.database()
        .jdbc()
        .update("insert into throttle values ('sources', 'host', ?)", home.clock.millis() + hour);
    home.clock.advance(Duration.ofMinutes(-40));
    new Timekeeper(home.database(), new WatchedClock(home.clock)).close();
    new Timekeeper(home.database(), new WatchedClock(home.clock)).close();
    long until =
        home.database().sql().sql("select not_before from throttle").query(Long.class).single();
    assertThat(until - home.clock.millis()).isBetween(hour * 3 / 4, hour * 5 / 4);
  }

  @Test
  void aTimeThatWasWorkedOutDuringABriefJumpIsMovedBackWhenItIsStored() {
    WatchedClock clock = new WatchedClock(home.clock);
    Timekeeper keeper = new Timekeeper(home.database(), clock);
    try (keeper) {
      home.clock.advance(Duration.ofHours(5));
      long due = clock.millis();
      home.clock.advance(Duration.ofHours(-5));
      home.database().jdbc().update("update upkeep set due_at = ?", due);
      await()
          .atMost(Node.PATIENCE)
          .until(
              () ->
                  home.database().sql().sql("select due_at from upkeep").query(Long.class).single(),
              stored -> stored <= home.clock.millis());
    }
  }

  private void awaitPollAfter(String title) {
    pipeline.publish(item(title));
    await()
        .atMost(Node.PATIENCE)
        .until(
            () ->
                pipeline.received().stream()
                    .anyMatch(sent -> sent.path("title").asString().equals(title)));
  }

  private List<String> withBodies() {
    return home.database()
        .jdbc()
        .queryForList(
            "select title from item join item_body on item_id = id order by id", String.class);
  }
}
