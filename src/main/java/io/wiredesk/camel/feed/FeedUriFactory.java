package io.wiredesk.camel.feed;

import io.wiredesk.config.EndpointSpec;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.camel.support.component.EndpointUriFactorySupport;
import org.apache.camel.util.URISupport;

/** Tells the YAML DSL how to join a {@code feed:} step's {@code parameters} into a URI. */
public final class FeedUriFactory extends EndpointUriFactorySupport {
  /** The DSL keeps these whole, as {@code RAW(...)}, so that they may hold an ampersand. */
  private static final Set<String> KEPT_WHOLE = Set.of("url", "auth", "proxy", "regex");

  @Override
  public boolean isEnabled(String scheme) {
    return scheme.equals(FeedComponent.SCHEME);
  }

  @Override
  public String buildUri(String scheme, Map<String, Object> parameters, boolean encode)
      throws URISyntaxException {
    Map<String, Object> whole = new TreeMap<>();
    parameters.forEach((name, value) -> flatten(name, value, whole));
    return scheme + ":?" + URISupport.createQueryString(whole, encode);
  }

  private static void flatten(String name, Object value, Map<String, Object> into) {
    if (value instanceof Map<?, ?> entries) {
      entries.forEach((key, entry) -> flatten(name + "." + key, entry, into));
    } else {
      into.put(
          name,
          value instanceof List<?> list
              ? list.stream().map(FeedUriFactory::raw).toList()
              : raw(value));
    }
  }

  private static String raw(Object value) {
    String text = String.valueOf(value);
    return text.contains("&") && !text.startsWith("RAW(") ? "RAW(" + text + ")" : text;
  }

  @Override
  public Set<String> propertyNames() {
    return Set.copyOf(EndpointSpec.names());
  }

  @Override
  public Set<String> secretPropertyNames() {
    return KEPT_WHOLE;
  }

  @Override
  public Map<String, String> multiValuePrefixes() {
    return Map.of("headers", "headers.");
  }

  @Override
  public boolean isLenientProperties() {
    return false;
  }
}
