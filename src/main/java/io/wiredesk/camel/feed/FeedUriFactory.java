package io.wiredesk.camel.feed;

import io.wiredesk.config.EndpointSpec;
import java.net.URISyntaxException;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.camel.support.component.EndpointUriFactorySupport;
import org.apache.camel.util.URISupport;

/** Tells the YAML DSL how to join a {@code feed:} step's {@code parameters} into a URI. */
public final class FeedUriFactory extends EndpointUriFactorySupport {
  /** The DSL keeps these whole, as {@code RAW(...)}, so that they may hold an ampersand. */
  private static final Set<String> KEPT_WHOLE =
      Set.of(
          "url",
          "auth",
          "proxy",
          "regex",
          "keywords",
          "exclude",
          "authors",
          "categories",
          "headers",
          "feeds",
          "keep",
          "remove");

  @Override
  public boolean isEnabled(String scheme) {
    return scheme.equals(FeedComponent.SCHEME);
  }

  @Override
  public String buildUri(String scheme, Map<String, Object> parameters, boolean encode)
      throws URISyntaxException {
    Map<String, Object> whole = new TreeMap<>(parameters);
    whole.replaceAll(
        (name, value) ->
            KEPT_WHOLE.contains(name) && !value.toString().startsWith("RAW(")
                ? "RAW(" + value + ")"
                : value);
    return scheme + ":?" + URISupport.createQueryString(whole, encode);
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
    return Map.of();
  }

  @Override
  public boolean isLenientProperties() {
    return false;
  }
}
