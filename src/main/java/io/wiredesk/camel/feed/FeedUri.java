package io.wiredesk.camel.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wiredesk.base.Home;
import io.wiredesk.base.Secret;
import io.wiredesk.base.UsageException;
import io.wiredesk.config.Addresses;
import io.wiredesk.config.EndpointSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.camel.CamelContext;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/**
 * What a {@code feed:} URI says.
 *
 * @param url null only for a toolkit without a feed of its own
 */
record FeedUri(@Nullable Secret url, EndpointSpec spec) {
  /** Camel's own options for a polling consumer, which are left for it to set. */
  private static final Pattern CAMELS =
      Pattern.compile(
          "delay|initialDelay|timeUnit|useFixedDelay|repeatCount|greedy|startScheduler"
              + "|scheduler(\\..+)?|scheduledExecutorService|pollStrategy|runLoggingLevel"
              + "|sendEmptyMessageWhenIdle|backoff\\w+|exceptionHandler|exchangePattern");

  private static final Set<String> WORDS = Set.of("keywords", "exclude", "authors", "categories");
  private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");

  /** Takes its own options out of {@code parameters}. */
  static FeedUri read(String uri, Map<String, Object> parameters, CamelContext camel, Home home) {
    Map<String, Object> own = new HashMap<>();
    parameters.forEach(
        (name, value) -> {
          if (!CAMELS.matcher(name).matches()) {
            own.put(name, WORDS.contains(name) ? decoded(value) : value);
          }
        });
    parameters.keySet().removeAll(own.keySet());
    String address = address(path(uri), own.remove("url"));
    EndpointSpec spec = EndpointSpec.of(own, home);
    if (address.isEmpty() && !spec.isToolkit()) {
      throw new UsageException(
          "the feed's address is missing. Write feed:https://example.com/feed.xml, or set url");
    }
    Secret typed = WrittenAddresses.of(address, uri, camel);
    return new FeedUri(address.isEmpty() ? null : Addresses.resolve(typed, home), spec);
  }

  /** What stands between the scheme and the options. */
  static String path(String uri) {
    return uri.replaceFirst("^feed(:(//)?)?", "").split("\\?", 2)[0].strip();
  }

  /** Beside {@code url}, the path is only a label. */
  private static String address(String path, @Nullable Object url) {
    if (url instanceof List || (url != null && Addresses.isWeb(path))) {
      throw new UsageException("url: the feed's address is given twice. Keep one");
    }
    return url == null ? path : url.toString().strip();
  }

  /** Words may be written as in any URI, with {@code %20} for a space. */
  private static Object decoded(Object value) {
    return value instanceof List<?> list
        ? list.stream().map(FeedUri::decoded).toList()
        : ESCAPES
            .matcher(value.toString())
            .replaceAll(
                found -> Matcher.quoteReplacement(StringUtils.uriDecode(found.group(), UTF_8)));
  }

  String shownAddress() {
    return url == null ? "" : url.shown();
  }

  boolean hidesSomething() {
    return spec.options().access().proxy() != null
        || (url != null && spec.options().hasCredentials(url));
  }
}
