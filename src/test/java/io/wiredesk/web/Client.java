package io.wiredesk.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.base.Json;
import io.wiredesk.testing.Installation;
import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import org.jsoup.Jsoup;
import tools.jackson.databind.JsonNode;

/** Calls a running installation, keeps its cookies and follows no redirect. */
public final class Client {
  /** An answer. */
  public record Reply(HttpResponse<String> response) {
    public int status() {
      return response.statusCode();
    }

    public String text() {
      return response.body();
    }

    public String header(String name) {
      return response.headers().firstValue(name).orElse(null);
    }

    /** The body of a success. */
    public JsonNode json() {
      assertThat(status()).as(text()).isBetween(200, 299);
      return Json.MAPPER.readTree(text());
    }

    /** The detail of a problem document with this status. */
    public String problem(int expected) {
      assertThat(status()).as(text()).isEqualTo(expected);
      assertThat(header("Content-Type")).startsWith("application/problem+json");
      JsonNode problem = Json.MAPPER.readTree(text());
      assertThat(problem.path("status").asInt()).isEqualTo(expected);
      return problem.path("detail").asString();
    }
  }

  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .cookieHandler(new CookieManager())
          .build();
  private final Installation installation;
  private final String token;

  /** With a null token, it sends none. */
  public Client(Installation installation, String token) {
    this.installation = installation;
    this.token = token;
  }

  public static Client engineer(Installation installation) {
    return new Client(installation, Installation.TOKEN);
  }

  /** Creates a token as the command does, and returns its secret. */
  public static String newToken(Installation installation, String name, Role role) {
    return new Tokens(installation.database(), installation.clock).create(name, role).token();
  }

  public Reply get(String path, String... headers) {
    return send("GET", path, BodyPublishers.noBody(), headers);
  }

  public Reply post(String path) {
    return send("POST", path, BodyPublishers.noBody());
  }

  /** Sends JSON, written with single quotes. */
  public Reply post(String path, String json) {
    return post(path, "application/json", json.replace('\'', '"'));
  }

  public Reply post(String path, String type, String body) {
    return send("POST", path, BodyPublishers.ofString(body), "Content-Type", type);
  }

  public Reply form(String path, String fields) {
    return post(path, "application/x-www-form-urlencoded", fields);
  }

  /** The session's CSRF token, as the sign-in page gives it. */
  public String csrf() {
    return Jsoup.parse(get("/login").text()).expectFirst("[name=_csrf]").val();
  }

  public Reply signIn(String secret) {
    return form("/login", "_csrf=" + csrf() + "&token=" + URLEncoder.encode(secret, UTF_8));
  }

  public Reply send(String method, String path, BodyPublisher body, String... headers) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(installation.url(path))).method(method, body);
    if (token != null) {
      request.header("Authorization", "Bearer " + token);
    }
    if (headers.length > 0) {
      request.headers(headers);
    }
    try {
      return new Reply(http.send(request.build(), HttpResponse.BodyHandlers.ofString()));
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
