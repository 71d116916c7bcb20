package io.wiredesk.desk.triage;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wiredesk.base.Home;
import io.wiredesk.base.Json;
import io.wiredesk.base.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.Predicate;
import org.apache.camel.RuntimeCamelException;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.support.DefaultExchange;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import tools.jackson.databind.JsonNode;

/** The triage route's {@code choice}, evaluated outside a running route, so that it stands once. */
final class RouteRules {
  private static final String FILE = "triage.camel.yaml";
  private static final String CHOICE = "topic-decision";

  private record Rule(Predicate when, Ruling then) {}

  private final CamelContext camel = new DefaultCamelContext(false);
  private final List<Rule> rules = new ArrayList<>();
  private final Ruling otherwise;

  /** From the home's triage route if it has one, else from the shipped one. */
  RouteRules(Home home) {
    Path own = home.routes().resolve(FILE);
    try (InputStream file =
        Files.exists(own)
            ? Files.newInputStream(own)
            : getClass().getResourceAsStream("/routes/" + FILE)) {
      JsonNode routes =
          Json.MAPPER.valueToTree(new Yaml().load(new String(file.readAllBytes(), UTF_8)));
      JsonNode choice = choiceIn(routes);
      for (JsonNode when : choice.path("when")) {
        rules.add(new Rule(predicateOf(when), rulingOf(when)));
      }
      this.otherwise = rulingOf(choice.path("otherwise"));
    } catch (IOException | YAMLException | RuntimeCamelException | UsageException e) {
      throw new UsageException(own + ": " + e.getMessage(), e);
    }
  }

  Ruling decide(Assessment assessment) {
    Exchange exchange = new DefaultExchange(camel);
    exchange.getMessage().setBody(assessment);
    try {
      return rules.stream()
          .filter(rule -> rule.when().matches(exchange))
          .map(Rule::then)
          .findFirst()
          .orElse(otherwise);
    } catch (RuntimeCamelException e) {
      throw new UsageException("routes/" + FILE + ": " + e.getMessage(), e);
    }
  }

  private static JsonNode choiceIn(JsonNode routes) {
    return routes.findValues("choice").stream()
        .filter(choice -> choice.path("id").asString("").equals(CHOICE))
        .findFirst()
        .orElseThrow(() -> new UsageException("there is no choice with the id " + CHOICE));
  }

  private Predicate predicateOf(JsonNode when) {
    JsonNode simple = when.has("expression") ? when.at("/expression/simple") : when.path("simple");
    JsonNode text = simple.isObject() ? simple.path("expression") : simple;
    if (!text.isString()) {
      throw new UsageException("a replay needs a simple expression in each branch of " + CHOICE);
    }
    return camel.resolveLanguage("simple").createPredicate(text.asString().strip());
  }

  private static Ruling rulingOf(JsonNode branch) {
    return branch.findValues("method").stream()
        .map(method -> method.asString(""))
        .flatMap(method -> Stream.of(Ruling.values()).filter(each -> method.equals(each.method)))
        .findFirst()
        .orElseThrow(
            () ->
                new UsageException(
                    "each branch of "
                        + CHOICE
                        + " must call asNew, asUpdate, asSkip, asReview or asReviewOfStory"));
  }
}
