package io.wiredesk.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.testing.Installation;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.web.context.WebApplicationContext;
import org.springframework.web.servlet.DispatcherServlet;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Walks every endpoint that the server has, so a new one is covered without being listed. */
class AccessTest {
  private static final String OPEN = "GET /(login|assets/.*|actuator/health.*)";
  private static final String FOR_EDITORS =
      "\\w+ /(desk(/.*)?|api/(briefs|drafts).*)?|GET /api/(items.*|topics|openapi.json)"
          + "|POST /api/items/0/decide";

  @AutoClose private static final Installation wiredesk = new Installation();
  private static final Set<String> endpoints = new TreeSet<>();

  /** A caller, with the CSRF token of its session if it has one. */
  private record Visitor(Client client, String csrf) {
    static Visitor bearing(String token) {
      return new Visitor(new Client(wiredesk, token), "none");
    }

    static Visitor signedIn(String token) {
      Client browser = new Client(wiredesk, null);
      browser.signIn(token);
      return new Visitor(browser, browser.csrf());
    }

    boolean reaches(String endpoint) {
      String[] call = endpoint.split(" ", 2);
      Client.Reply reply =
          client.send(call[0], call[1], BodyPublishers.noBody(), "X-CSRF-TOKEN", csrf);
      assertThat(reply.status()).as("%s: %s", endpoint, reply.text()).isLessThan(500);
      return reply.status() != 401
          && reply.status() != 403
          && !"/login".equals(reply.header("Location"));
    }
  }

  @BeforeAll
  static void findEndpoints() {
    wiredesk.serve();
    wiredesk
        .bean(RequestMappingHandlerMapping.class)
        .getHandlerMethods()
        .keySet()
        .forEach(
            mapping -> {
              List<String> methods = new ArrayList<>();
              mapping.getMethodsCondition().getMethods().forEach(m -> methods.add(m.name()));
              for (String pattern : mapping.getPatternValues()) {
                for (String method : methods.isEmpty() ? List.of("GET", "POST") : methods) {
                  endpoints.add(method + " " + pattern.replaceAll("\\{[^}]*}", "0"));
                }
              }
            });
    endpoints.addAll(
        List.of("GET /assets/icon.svg", "POST /mcp", "GET /jolokia/version", "POST /jolokia"));
  }

  @Test
  void noServletIsLeftOutOfTheWalk() {
    WebApplicationContext web = wiredesk.bean(DispatcherServlet.class).getWebApplicationContext();

    assertThat(web.getServletContext().getServletRegistrations().values())
        .flatMap(servlet -> servlet.getMappings())
        .containsExactlyInAnyOrder("/", "/mcp", "/jolokia/*");
    assertThat(endpoints).contains("GET /", "POST /api/routes/0/stop", "GET /actuator/prometheus");
  }

  @Test
  void eachRoleReachesItsOwnEndpointsAndNoOthers() {
    String editor = Client.newToken(wiredesk, "editor", Role.EDITOR);
    String engineer = Client.newToken(wiredesk, "engineer", Role.ENGINEER);
    Map<String, Visitor> visitors =
        new TreeMap<>(
            Map.of(
                "nobody", Visitor.signedIn("wrong"),
                "tool", Visitor.bearing(Client.newToken(wiredesk, "tool", Role.TOOL)),
                "editor", Visitor.bearing(editor),
                "editor's browser", Visitor.signedIn(editor),
                "engineer", Visitor.bearing(engineer),
                "engineer's browser", Visitor.signedIn(engineer)));

    SoftAssertions.assertSoftly(
        each -> {
          for (String endpoint : endpoints) {
            each.assertThat(
                    visitors.keySet().stream().filter(who -> visitors.get(who).reaches(endpoint)))
                .as(endpoint)
                .containsExactlyElementsOf(
                    visitors.keySet().stream().filter(who -> mayReach(who, endpoint)).toList());
          }
        });
  }

  @Test
  void aSessionChangesNothingWithoutItsCsrfToken() {
    Visitor forged = new Visitor(Visitor.signedIn(Installation.TOKEN).client(), "guessed");

    assertThat(endpoints)
        .filteredOn(endpoint -> !endpoint.startsWith("GET "))
        .isNotEmpty()
        .noneMatch(forged::reaches);
  }

  private static boolean mayReach(String who, String endpoint) {
    if (endpoint.matches(OPEN)) {
      return true;
    } else if (endpoint.endsWith(" /error")) {
      return false;
    } else if (endpoint.endsWith(" /mcp")) {
      return who.equals("tool") || who.equals("engineer");
    }
    return who.startsWith("engineer")
        || (who.startsWith("editor") && endpoint.matches(FOR_EDITORS));
  }
}
