package io.wiredesk.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.wiredesk.base.Limits;
import io.wiredesk.base.Secret;
import io.wiredesk.testing.Site;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.hc.client5.http.DnsResolver;
import org.junit.jupiter.api.AfterEach;

/** Two loopback sites, and a fetcher to which every name but {@code unknown.test} is loopback. */
abstract class FetchFixture {
  static final DnsResolver LOOPBACK =
      new DnsResolver() {
        @Override
        public InetAddress[] resolve(String host) throws UnknownHostException {
          if (host.equals("unknown.test")) {
            throw new UnknownHostException(host);
          }
          return new InetAddress[] {InetAddress.getLoopbackAddress()};
        }

        @Override
        public String resolveCanonicalHostname(String host) {
          return host;
        }
      };

  final Site site = new Site();
  final Site other = new Site();
  Fetcher fetcher = new Fetcher(Limits.DEFAULT, List.of(), LOOPBACK);

  @AfterEach
  void stop() {
    fetcher.close();
    site.close();
    other.close();
  }

  void use(Fetcher replacement) {
    fetcher.close();
    fetcher = replacement;
  }

  static Request typed(String url) {
    return typed(url, Access.DEFAULT);
  }

  static Request typed(String url, Access access) {
    return Request.feed(Secret.plain(url), access, Validators.NONE, Reach.TYPED);
  }

  String text(Request request) {
    try (Response response = fetcher.fetch(request);
        InputStream in = response.open()) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  FetchException failure(Request request) {
    return catchThrowableOfType(FetchException.class, () -> text(request));
  }

  static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(compressed)) {
      out.write(bytes);
    }
    return compressed.toByteArray();
  }
}
