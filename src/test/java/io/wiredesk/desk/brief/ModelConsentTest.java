package io.wiredesk.desk.brief;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.base.Limits;
import io.wiredesk.config.Catalog;
import io.wiredesk.config.SourceSpec;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.testing.Installation;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.apache.hc.client5.http.impl.InMemoryDnsResolver;
import org.junit.jupiter.api.Test;

class ModelConsentTest {
  @Test
  void aPrivatePageIsKeptFromTheModelThoughAPublicFeedLinksToIt() throws UnknownHostException {
    // Names are only looked up here. Nothing is dialled.
    InMemoryDnsResolver dns = new InMemoryDnsResolver();
    dns.add("news.test", InetAddress.getByAddress(new byte[] {11, 0, 0, 1}));
    dns.add("wiki.test", InetAddress.getLoopbackAddress());
    try (Installation home = new Installation();
        Fetcher fetcher = new Fetcher(Limits.DEFAULT, List.of("wiki.test"), dns)) {
      home.sources(
          """
          sources:
            - {id: open, url: "https://news.test/a"}
            - {id: willing, url: "https://news.test/b", model: true}
            - {id: paid, url: "https://news.test/c", auth: "Bearer key"}
          """);
      List<SourceSpec> sources = new Catalog(home.home()).current().sources();
      ModelConsent consent =
          new ModelConsent(
              id -> sources.stream().filter(source -> source.id().equals(id)).findFirst(), fetcher);
      List<String> story = List.of("https://news.test/story");
      List<String> wiki = List.of("https://wiki.test/plans");

      assertThat(consent.covers(List.of("open"), story)).isTrue();
      assertThat(consent.covers(List.of("open"), wiki)).isFalse();
      assertThat(consent.covers(List.of("willing"), wiki)).isTrue();
      assertThat(consent.covers(List.of("willing", "paid"), story)).isFalse();
      assertThat(consent.covers(List.of("open", "removed"), story)).isFalse();
    }
  }
}
