package io.wiredesk.camel.feed;

import org.apache.camel.spi.UriParam;
import org.apache.camel.spi.UriParams;
import org.apache.camel.spi.UriPath;
import org.jspecify.annotations.Nullable;

/**
 * Describes the options for Camel's metadata, from which editors complete them. No value is set
 * here: {@link io.wiredesk.config.EndpointSpec} reads them. After a change, run {@code ./mvnw
 * -Pmetadata process-classes}.
 */
@UriParams
final class FeedParameters {
  @UriPath(description = "A web address, or a file in the home.")
  @Nullable String address;

  @UriParam(
      security = "secret",
      description =
          "The feed's address, when it has a query of its own. The path is then only a label.")
  @Nullable String url;

  @UriParam(
      label = "producer",
      defaultValue = "action",
      enums = "action,toolkit",
      description = "With toolkit, the endpoint runs tool calls and remembers nothing.")
  @Nullable String mode;

  @UriParam(
      description =
          "The name under which emitted items are remembered. The default is the route's id.")
  @Nullable String memory;

  @UriParam(
      label = "consumer",
      defaultValue = "1m",
      description = "How often to poll: a duration or a cron expression.")
  @Nullable String every;

  @UriParam(
      defaultValue = "auto",
      enums = "auto,xml,json",
      description = "The kind of feed. Auto reads the body.")
  @Nullable String type;

  @UriParam(
      defaultValue = "none",
      description = "Most items a run: the newest. The rest come in later runs.")
  @Nullable String limit;

  @UriParam(label = "filter", description = "Words, of which one must be in the title or text.")
  @Nullable String keywords;

  @UriParam(label = "filter", description = "Words, of which none may be in the title or text.")
  @Nullable String exclude;

  @UriParam(label = "filter", description = "Words, of which one must be in the author's name.")
  @Nullable String authors;

  @UriParam(label = "filter", description = "Words, of which one must be in a category.")
  @Nullable String categories;

  @UriParam(
      label = "filter",
      defaultValue = "all",
      enums = "all,title,content",
      description = "Where keywords, exclude and regex look.")
  @Nullable String in;

  @UriParam(label = "filter", description = "An RE2 pattern that the title or text must match.")
  @Nullable String regex;

  @UriParam(
      label = "filter",
      description = "The earliest date, such as 2026-10-01. An undated item passes.")
  @Nullable String since;

  @UriParam(
      defaultValue = "true",
      description = "With false, every item is emitted and none is remembered.")
  boolean dedup;

  @UriParam(
      defaultValue = "auto",
      enums = "auto,guid,link,content",
      description = "What makes two items the same.")
  @Nullable String key;

  @UriParam(
      defaultValue = "utm_*,fbclid,gclid",
      description = "Query parameters that identity ignores.")
  @Nullable String stripParams;

  @UriParam(
      defaultValue = "false",
      description = "Adds the linked page to each item, as its article.")
  boolean full;

  @UriParam(description = "A CSS selector for the parts of that page to keep.")
  @Nullable String keep;

  @UriParam(description = "A CSS selector for the parts of that page to drop.")
  @Nullable String remove;

  @UriParam(
      defaultValue = "full",
      enums = "full,compact,markdown,text",
      description = "How much of an item is emitted, and in what form.")
  @Nullable String format;

  @UriParam(defaultValue = "15s", description = "For the whole fetch.")
  @Nullable String timeout;

  @UriParam(
      defaultValue = "UTC",
      description = "The time zone of dates that name none, and of cron.")
  @Nullable String zone;

  @UriParam(
      label = "security",
      security = "secret",
      description = "user:password or Bearer TOKEN, sent to the feed's origin only.")
  @Nullable String auth;

  @UriParam(
      label = "security",
      security = "secret",
      description = "An HTTP proxy, such as http://proxy.example:3128.")
  @Nullable String proxy;

  @UriParam(label = "producer,toolkit", description = "A feed on offer. Repeat it for more.")
  @Nullable String feeds;

  @UriParam(
      label = "producer,toolkit",
      enums = "listed,any",
      description = "Whether feeds that are not listed may be read.")
  @Nullable String allow;

  @UriParam(label = "producer,toolkit", description = "The longest reply: 1000 to 200000.")
  @Nullable String chars;

  @UriParam(label = "producer,toolkit", description = "Tools that are not run.")
  @Nullable String block;

  @UriParam(
      label = "security",
      security = "secret",
      description = "An HTTP header for the feed's origin, as Name: value. Repeat it for more.")
  @Nullable String headers;
}
