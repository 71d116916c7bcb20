package io.wiredesk.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.testing.Installation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SecurityTest {
  @AutoClose private static final Installation wiredesk = new Installation();

  private final Client engineer = Client.engineer(wiredesk);
  private final Client browser = new Client(wiredesk, null);

  @BeforeAll
  static void start() {
    wiredesk.write("wiredesk.yaml", "wiredesk: {hosts: [Desk.example], limits.api-body-size: 2KB}");
    wiredesk.variables.put("SPRING_SECURITY_FILTER_DISPATCHERTYPES", "error"); // must be ignored
    wiredesk.serve();
  }

  @Test
  void aBearerTokenOpensNoSession() {
    Client.Reply reply = engineer.get("/api/tokens");

    assertThat(reply.json().at("/items/0/name").asString()).isEqualTo("admin");
    assertThat(reply.header("Set-Cookie")).isNull();
  }

  @Test
  void aMissingOrWrongTokenIsAskedFor() {
    Client.Reply none = browser.get("/api/tokens");

    assertThat(none.problem(401)).contains("Authorization: Bearer");
    assertThat(none.header("WWW-Authenticate")).isEqualTo("Bearer");
    assertThat(none.header("Set-Cookie")).isNull();
    assertThat(browser.post("/api/tokens").status()).isEqualTo(401);
    assertThat(new Client(wiredesk, "wrong").get("/api/tokens").problem(401)).contains("unknown");
    assertThat(browser.get("/api/tokens?access_token=" + Installation.TOKEN).status())
        .isEqualTo(401);
  }

  @Test
  void signingInLeadsToThePageThatWasAskedForUnderANewSession() {
    Client.Reply asked = browser.get("/desk/drafts?status=saved");
    Client.Reply signedIn = browser.signIn(" " + Installation.TOKEN + "\n");

    assertThat(asked.header("Location")).isEqualTo("/login");
    assertThat(signedIn.header("Location")).endsWith("/desk/drafts?status=saved");
    assertThat(signedIn.header("Set-Cookie"))
        .contains("HttpOnly", "SameSite=Lax")
        .isNotEqualTo(asked.header("Set-Cookie"));
    assertThat(browser.get("/desk/drafts").status()).isEqualTo(200);

    assertThat(browser.form("/logout", "_csrf=" + browser.csrf()).header("Location"))
        .isEqualTo("/login?logout");
    assertThat(browser.get("/desk/drafts").header("Location")).isEqualTo("/login");
  }

  @Test
  void onlyAPersonsTokenOnOurOwnFormSignsIn() {
    String tool = Client.newToken(wiredesk, "robot", Role.TOOL);

    assertThat(browser.signIn(tool).header("Location")).isEqualTo("/login?error");
    assertThat(browser.signIn("").header("Location")).isEqualTo("/login?error");
    assertThat(browser.form("/login", "token=" + Installation.TOKEN).header("Location"))
        .isEqualTo("/login");
    assertThat(browser.get("/api/briefs").status()).isEqualTo(401);
  }

  @Test
  void revokingATokenEndsItsSessionEvenIfTheNameIsUsedAgain() {
    String token = Client.newToken(wiredesk, "leaver", Role.EDITOR);
    browser.signIn(token);
    assertThat(browser.get("/api/briefs").status()).isEqualTo(200);

    wiredesk.command("tokens", "revoke", "leaver");
    Client.newToken(wiredesk, "leaver", Role.EDITOR);

    assertThat(browser.get("/desk/drafts").header("Location")).isEqualTo("/login");
    assertThat(new Client(wiredesk, token).get("/api/briefs").status()).isEqualTo(401);
  }

  @Test
  void aPathThatNoRuleNamesIsRefusedToEveryone() {
    assertThat(engineer.get("/elsewhere").status()).isEqualTo(403);
  }

  @Test
  void everyAnswerCarriesTheContentPolicy() {
    assertThat(browser.get("/desk").header("Content-Security-Policy"))
        .contains("default-src 'self'", "frame-ancestors 'none'")
        .doesNotContain("unsafe");
  }

  @Test
  void onlyOurOwnNamesAreAnswered() throws IOException {
    assertThat(asHost("other.example", "/api/tokens")).contains(" 421 ", "wiredesk.hosts");
    assertThat(asHost("localhost.other.example", "/login")).contains(" 421 ");
    assertThat(asHost("192.0.2.7", "/api/tokens")).contains(" 421 ");
    assertThat(asHost("192.0.2.7", "/actuator/health")).contains(" 200 ");
    assertThat(asHost("desk.EXAMPLE:443", "/api/tokens")).contains(" 200 ");
    assertThat(asHost("[::1]:8080", "/api/tokens")).contains(" 200 ");
  }

  @Test
  void aBodyPastTheLimitIsRefusedWhetherOrNotItGivesItsLength() {
    String padded = "{\"name\": \"chunked\", \"role\": \"tool\"" + " ".repeat(3000) + "}";

    assertThat(engineer.post("/api/tokens", padded).problem(413)).contains("api-body-size");
    assertThat(inChunks(padded).problem(413)).contains("api-body-size");
    assertThat(inChunks(padded.replace(" ", "")).status()).isEqualTo(201);
  }

  @Test
  void aCallWithoutATokenIsRefusedBeforeItsBodyIsRead() throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), wiredesk.wiredesk().port())) {
      socket.setSoTimeout(30_000);
      String head =
          """
          DELETE /api/tokens/admin HTTP/1.1\r
          Host: localhost\r
          Content-Length: 99999999\r
          Content-Type: application/x-www-form-urlencoded\r
          \r
          """;
      socket.getOutputStream().write(head.getBytes(UTF_8));

      assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8)).endsWith("401");
    }
  }

  private Client.Reply inChunks(String json) {
    return engineer.send(
        "POST",
        "/api/tokens",
        BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(json.getBytes(UTF_8))),
        "Content-Type",
        "application/json");
  }

  /** The JDK's client will not let the Host header be set. */
  private static String asHost(String host, String path) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), wiredesk.wiredesk().port())) {
      String request =
          "GET %s HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\nConnection: close\r\n\r\n"
              .formatted(path, host, Installation.TOKEN);
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
