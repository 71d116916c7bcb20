package io.wiredesk.delivery;

import io.wiredesk.config.Destination;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.fetch.WebUrl;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.camel.CamelExchangeException;
import org.apache.camel.Exchange;
import org.apache.camel.Producer;
import org.apache.camel.component.http.HttpComponent;
import org.apache.camel.component.http.HttpEndpoint;
import org.apache.camel.component.http.HttpProducer;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.classic.methods.HttpUriRequest;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.io.HttpClientResponseHandler;
import org.apache.hc.core5.http.message.BasicHeader;
import org.apache.hc.core5.net.URIAuthority;

/**
 * A camel-http endpoint that posts to one destination, and that no header can redirect. It keeps
 * the address to itself, since Camel would read its query as options, escape it anew, and show it,
 * secrets and all, in logs and over JMX.
 */
final class WebhookEndpoint extends HttpEndpoint {
  private final WebhookConnections connections;
  private final WebUrl url;
  private final HttpHost host;
  private final Header[] headers;
  private final long timeoutNanos;

  /** {@code name} stands in for the address, and must be unique. */
  WebhookEndpoint(
      String name, HttpComponent http, Destination destination, WebhookConnections connections) {
    super(name, http, URI.create(name));
    this.connections = connections;
    this.url = WebUrl.parse(destination.uri().value());
    this.host = url.httpHost();
    this.headers = headersOf(destination, url);
    this.timeoutNanos = destination.timeout().toNanos();
    setHttpClient(connections.client());
    setSkipResponseHeaders(true);
    setIgnoreResponseBody(true);
    setClearExpiredCookies(false);
    setCopyHeaders(false);
  }

  @Override
  public Producer createProducer() {
    return new HttpProducer(this) {
      @Override
      protected HttpUriRequest createMethod(Exchange exchange) throws CamelExchangeException {
        HttpPost post = new HttpPost(getHttpUri());
        post.setScheme(url.scheme());
        post.setAuthority(new URIAuthority(url.host(), url.port()));
        post.setPath(url.target());
        post.setHeaders(headers);
        post.setEntity(createRequestEntity(exchange));
        return post;
      }

      @Override
      protected HttpHost createHost(HttpUriRequest request) {
        return host;
      }

      @Override
      protected <T> T executeMethod(
          Exchange exchange,
          HttpHost to,
          HttpUriRequest request,
          HttpClientResponseHandler<T> reply)
          throws IOException, HttpException {
        return reply.handleResponse(
            connections.send(to, (HttpUriRequestBase) request, timeoutNanos));
      }
    };
  }

  private static Header[] headersOf(Destination destination, WebUrl url) {
    Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    values.put(HttpHeaders.HOST, url.authority());
    values.put(HttpHeaders.USER_AGENT, Fetcher.USER_AGENT);
    if (url.login() != null) {
      values.put(HttpHeaders.AUTHORIZATION, WebUrl.basic(url.login()));
    }
    destination.headers().forEach((name, value) -> values.put(name, value.value().strip()));
    List<Header> headers = new ArrayList<>();
    values.forEach((name, value) -> headers.add(new BasicHeader(name, value)));
    return headers.toArray(Header[]::new);
  }
}
