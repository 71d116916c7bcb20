package io.wiredesk.fetch;

import org.apache.hc.client5.http.impl.io.ManagedHttpClientConnectionFactory;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.ssl.DefaultClientTlsStrategy;
import org.apache.hc.client5.http.ssl.TlsSocketStrategy;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.io.SocketConfig;
import org.apache.hc.core5.util.Timeout;

/** What the connections of fetches and of webhooks have in common. */
public final class ConnectionPools {
  // A request of up to this size goes out in one packet, head and body together.
  private static final int ONE_WRITE = 16 * 1024;

  private ConnectionPools() {}

  /** A reply's head is bounded. Reads have no time-out: the caller keeps a deadline instead. */
  public static PoolingHttpClientConnectionManagerBuilder builder() {
    Http1Config headLimits =
        Http1Config.custom()
            .setMaxLineLength(64 * 1024)
            .setMaxHeaderCount(256)
            .setBufferSize(ONE_WRITE)
            .setChunkSizeHint(ONE_WRITE)
            .build();
    return PoolingHttpClientConnectionManagerBuilder.create()
        .setTlsSocketStrategy(
            (socket, host, port, attachment, context) ->
                Tls.STRATEGY.upgrade(socket, host, port, attachment, context))
        .setConnectionFactory(
            ManagedHttpClientConnectionFactory.builder().http1Config(headLimits).build())
        .setDefaultSocketConfig(SocketConfig.custom().setSoTimeout(Timeout.DISABLED).build());
  }

  /** Loading the trust store takes a while, so it waits for the first https address. */
  private static final class Tls {
    static final TlsSocketStrategy STRATEGY = DefaultClientTlsStrategy.createSystemDefault();
  }
}
