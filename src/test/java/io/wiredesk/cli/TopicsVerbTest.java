package io.wiredesk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TopicsVerbTest {
  private static final String STREAM =
      """
      {"id": "a", "source": "port", "title": "Harbour reopens after the storm", "published": "2026-08-15T09:00:00Z"}
      {"id": "b", "source": "wire", "title": "Harbour reopens after the storm", "published": "2026-08-15T10:00:00Z"}
      """;

  @TempDir Path home;

  private Cli replay(String stream) throws IOException {
    return Cli.run(
        home, "topics", "replay", Files.writeString(home.resolve("s.jsonl"), stream).toString());
  }

  private void editRoute(String from, String to) throws IOException {
    String shipped = Files.readString(Path.of("routes/triage.camel.yaml"));
    assertThat(shipped).contains(from);
    Files.writeString(
        Files.createDirectory(home.resolve("routes")).resolve("triage.camel.yaml"),
        shipped.replace(from, to));
  }

  @Test
  void eachItemGetsALineWhateverTheLineEndings() throws IOException {
    Cli result = replay("\uFEFF" + STREAM.replace("\n", "\r\n\r\n"));
    assertThat(result.exit()).isZero();
    assertThat(result.out().lines())
        .satisfiesExactly(
            line ->
                assertThat(line).startsWith("{\"id\":\"a\",\"decision\":\"new\",\"match\":null"),
            line ->
                assertThat(line).startsWith("{\"id\":\"b\",\"decision\":\"skip\",\"match\":\"a\""));
    assertThat(home.resolve("data")).doesNotExist();
  }

  @Test
  void aBadLineIsNamedAndTheOthersAreDecided() throws IOException {
    Cli result = replay("{broken\n[]\n" + STREAM);
    assertThat(result.exit()).isEqualTo(1);
    assertThat(result.err())
        .contains("line 1", "line 2: each line must be a JSON object with an id");
    assertThat(result.json()).hasSize(2);
  }

  @Test
  void theHomesOwnRouteSetsTheRules() throws IOException {
    editRoute(
        "id: skip-repeat, ref: triage, method: asSkip",
        "id: skip-repeat, ref: triage, method: asReview");
    assertThat(replay(STREAM).json().get(1).path("decision").asString()).isEqualTo("review");
  }

  @Test
  void aMistakeInThatRouteIsBadConfiguration() throws IOException {
    editRoute("${body.likeness}", "${body.likness}");
    Cli result = replay(STREAM);
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains("triage.camel.yaml", "likness");
  }
}
