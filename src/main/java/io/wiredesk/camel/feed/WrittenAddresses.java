package io.wiredesk.camel.feed;

import io.wiredesk.base.Secret;
import io.wiredesk.config.Placeholders;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.camel.CamelContext;
import org.apache.camel.model.Model;
import org.jspecify.annotations.Nullable;

/**
 * Finds a feed's address as a route spells it. Camel expands placeholders before a component sees
 * its URI, and what they stand for must not be shown.
 */
final class WrittenAddresses {
  private static final Pattern URL_OPTION =
      Pattern.compile("(?s)[?&]url=(?:RAW[({](.*?)[)}](?=&|$)|([^&]*))");
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{[^{}]*+}}");

  private WrittenAddresses() {}

  /** {@code address} and the {@code uri} that it is part of are expanded. */
  static Secret of(String address, String uri, CamelContext camel) {
    String shown = address;
    for (String written : urisWithPlaceholders(camel)) {
      String writtenAddress = addressIn(written);
      if (written.contains("${")) {
        // A computed URI cannot be compared whole.
        shown = written.startsWith("feed") ? restore(shown, writtenAddress, camel) : shown;
      } else if (written.startsWith("feed") && address.equals(expand(writtenAddress, camel))) {
        return masked(writtenAddress, address);
      } else if (uri.equals(expand(written, camel))) {
        return masked(writtenAddress, address); // one placeholder holds options too
      }
    }
    return masked(shown, address);
  }

  private static Secret masked(String shown, String address) {
    return new Secret(Placeholders.NONE.expand(shown).shown(), address);
  }

  private static String addressIn(String uri) {
    Matcher option = URL_OPTION.matcher(uri);
    return option.find()
        ? (option.group(1) != null ? option.group(1) : option.group(2)).strip()
        : FeedUri.path(uri);
  }

  private static String restore(String address, String written, CamelContext camel) {
    String shown = address;
    for (MatchResult placeholder : PLACEHOLDER.matcher(written).results().toList()) {
      String value = expand(placeholder.group(), camel);
      shown = value == null || value.isEmpty() ? shown : shown.replace(value, placeholder.group());
    }
    return shown;
  }

  private static @Nullable String expand(String text, CamelContext camel) {
    try {
      return camel.resolvePropertyPlaceholders(text);
    } catch (IllegalArgumentException e) {
      return null; // another route's, and reported there
    }
  }

  private static List<String> urisWithPlaceholders(CamelContext camel) {
    return List.copyOf(((Model) camel).getRouteDefinitions()).stream()
        .flatMap(route -> FeedRoutes.uris(route).stream())
        .filter(uri -> uri.contains("{{"))
        .toList();
  }
}
