package io.wiredesk.delivery;

import io.wiredesk.base.Daemons;
import io.wiredesk.fetch.ConnectionPools;
import java.io.IOException;
import java.io.InputStream;
import java.net.SocketTimeoutException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.hc.client5.http.classic.HttpClient;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManager;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.message.BasicClassicHttpResponse;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;

/**
 * The HTTP client under camel-http for webhooks. It has no retries, redirects or cookies, ends each
 * request at its deadline however slowly the receiver drips, and keeps nothing of a reply but its
 * status and {@code Retry-After}.
 */
final class WebhookConnections implements AutoCloseable {
  private static final int LONGEST_REPLY = 64 * 1024;
  private static final long WATCH_MILLIS = 200;
  private static final TimeValue IDLE = TimeValue.ofSeconds(30);

  private final PoolingHttpClientConnectionManager pool;
  private final CloseableHttpClient client;
  private final Map<HttpUriRequestBase, Long> deadlines = new ConcurrentHashMap<>();
  private final ScheduledExecutorService watch;
  private final Future<?> watching;

  WebhookConnections() {
    pool =
        ConnectionPools.builder()
            .setDefaultConnectionConfig(
                ConnectionConfig.custom()
                    .setConnectTimeout(Timeout.DISABLED)
                    .setValidateAfterInactivity(TimeValue.ofMilliseconds(500))
                    .build())
            // The deliver route decides how many requests run at once.
            .setMaxConnPerRoute(Integer.MAX_VALUE)
            .setMaxConnTotal(Integer.MAX_VALUE)
            .build();
    client = HttpClients.createMinimal(pool);
    watch = Executors.newSingleThreadScheduledExecutor(Daemons.named("webhook-timer"));
    watching =
        watch.scheduleWithFixedDelay(
            this::sweep, WATCH_MILLIS, WATCH_MILLIS, TimeUnit.MILLISECONDS);
  }

  HttpClient client() {
    return client;
  }

  ClassicHttpResponse send(HttpHost host, HttpUriRequestBase request, long timeoutNanos)
      throws IOException {
    deadlines.put(request, System.nanoTime() + timeoutNanos);
    try {
      ClassicHttpResponse reply = client.executeOpen(host, request, null);
      skipBody(reply);
      ClassicHttpResponse kept = new BasicClassicHttpResponse(reply.getCode(), "");
      kept.setHeaders(reply.getHeaders(HttpHeaders.RETRY_AFTER));
      return kept;
    } catch (IOException | IllegalStateException e) {
      if (request.isCancelled()) {
        throw new SocketTimeoutException();
      }
      throw e;
    } finally {
      deadlines.remove(request);
      request.cancel(); // drops the connection, unless its reply was read to the end
    }
  }

  /** The status has decided. The body is read only so that the connection can be used again. */
  private static void skipBody(ClassicHttpResponse reply) {
    if (reply.getEntity() != null) {
      try {
        InputStream body = reply.getEntity().getContent();
        byte[] scrap = new byte[512];
        for (int total = 0, read = 0; read >= 0 && total < LONGEST_REPLY; total += read) {
          read = body.read(scrap);
        }
      } catch (IOException cutOff) {
        return;
      }
    }
  }

  private void sweep() {
    long now = System.nanoTime();
    deadlines.forEach(
        (request, deadline) -> {
          if (now - deadline > 0) {
            request.cancel();
          }
        });
    pool.closeIdle(IDLE);
  }

  @Override
  public void close() {
    watching.cancel(false);
    watch.shutdownNow();
    client.close(CloseMode.IMMEDIATE);
  }
}
