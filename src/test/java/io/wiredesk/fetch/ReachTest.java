package io.wiredesk.fetch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.wiredesk.base.Home;
import io.wiredesk.base.Limits;
import io.wiredesk.base.Secret;
import io.wiredesk.base.UsageException;
import io.wiredesk.testing.Site;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReachTest extends FetchFixture {
  private static final Access SIGNED_IN =
      new Access(
          Access.DEFAULT.timeout(),
          Map.of("X-Key", Secret.plain("k"), "user-agent", Secret.plain("mine")),
          Secret.plain("Bearer t"),
          null);

  @Test
  void aPrivateAddressNeedsTheOriginOfATypedFeed() {
    Reach led = Reach.ledBy(site.url("/feed"));
    String page = site.serve("/page", "ours");
    String elsewhere = other.serve("/page", "theirs");
    assertThat(text(link(page, led))).isEqualTo("ours");
    for (Request request :
        List.of(
            link(page, Reach.PUBLIC),
            link(elsewhere, led),
            link("http://looks-public.test:" + other.port() + "/page", led),
            link("http://127.0.0.1:" + site.port() + "@127.0.0.1:" + other.port() + "/page", led),
            typed(site.redirect("/away", elsewhere)))) {
      assertThat(failure(request)).hasMessageContainingAll("private", "wiredesk.allow-private");
    }
    assertThat(other.requests()).isEmpty();
    assertThat(site.requests("/page")).hasSize(1);
  }

  @Test
  void allowPrivateTakesHostsOriginsAddressesAndRanges() {
    other.serve("/page", "theirs");
    String host = "intranet.test:" + other.port();
    Request request = link("http://" + host + "/page", Reach.PUBLIC);
    for (String entry :
        List.of("Intranet.test", host, "http://" + host, "127.0.0.1", "127.0.0.0/8")) {
      use(new Fetcher(Limits.DEFAULT, List.of(entry), LOOPBACK));
      assertThat(text(request)).as(entry).isEqualTo("theirs");
    }
    use(new Fetcher(Limits.DEFAULT, List.of("intranet.test:1", "10.0.0.0/8", "::1"), LOOPBACK));
    assertThat(failure(request)).hasMessageContaining("private");
    for (String entry : List.of("10.0.0.0/99", "two words", "true")) {
      assertThatThrownBy(() -> new Fetcher(Limits.DEFAULT, List.of(entry), LOOPBACK))
          .isInstanceOf(UsageException.class)
          .hasMessageContaining(entry);
    }
  }

  /** Only classifies: nothing is dialled. */
  @ParameterizedTest
  @CsvSource({
    "0.0.0.0,false",
    "10.1.2.3,false",
    "100.64.0.1,false",
    "100.128.0.1,true",
    "169.254.0.1,false",
    "172.31.0.1,false",
    "172.32.0.1,true",
    "192.168.0.1,false",
    "255.255.255.255,false",
    "::1,false",
    "::ffff:10.0.0.1,false",
    "fd00::1,false",
    "fe80::1,false",
    "2002:a00:1::,false",
    "64:ff9b::a00:1,false",
    "64:ff9b::ac20:1,true",
    "2a00::1,true"
  })
  void specialRangesAreNotPublic(String address, boolean expected) throws IOException {
    assertThat(AddressGuard.isPublic(InetAddress.getAllByName(address)[0])).isEqualTo(expected);
  }

  @Test
  void credentialsGoToTheTypedOriginAlone() {
    use(new Fetcher(Limits.DEFAULT, List.of("127.0.0.1"), LOOPBACK));
    String elsewhere = other.serve("/page", "theirs");
    site.redirect("/second", elsewhere);
    String feed = site.redirect("/feed", "/second");
    text(typed(feed, SIGNED_IN));
    text(Request.page(feed, SIGNED_IN, Reach.ledBy(feed)));
    text(Request.page(elsewhere, SIGNED_IN, Reach.ledBy(feed)));
    assertThat(site.requests())
        .hasSize(4)
        .allSatisfy(
            request -> {
              assertThat(request.header("Authorization")).isEqualTo("Bearer t");
              assertThat(request.header("X-Key")).isEqualTo("k");
              assertThat(request.headers().get("User-Agent")).containsExactly("mine");
            });
    text(typed(feed.replace("//", "//user:password@")));
    assertThat(other.requests())
        .hasSize(4)
        .allSatisfy(request -> assertThat(request.header("Authorization")).isNull())
        .allSatisfy(request -> assertThat(request.header("X-Key")).isNull());
    other.answer("/page", 401);
    assertThat(failure(typed(feed, SIGNED_IN))).hasMessageContainingAll("401", "do not follow");
  }

  @Test
  void aLoginInTheAddressOrTheOptionBecomesBasicAuthentication() {
    String url = site.serve("/feed", "news");
    assertThat(fetcher.fetch(typed(url.replace("//", "//user:p%40ss@"))).url()).isEqualTo(url);
    text(typed(url, new Access(SIGNED_IN.timeout(), Map.of(), Secret.plain("user:p@ss"), null)));
    assertThat(site.requests())
        .extracting(request -> request.header("Authorization"))
        .containsExactly("Basic dXNlcjpwQHNz", "Basic dXNlcjpwQHNz");
  }

  @Test
  void aProxyGetsItsLoginAndDoesNotOpenPrivateAddresses() {
    other.answer(
        "/feed",
        exchange -> {
          if ("Basic dTpw".equals(exchange.getRequestHeaders().getFirst("Proxy-Authorization"))) {
            Site.reply(exchange, 200, "relayed");
          } else {
            Site.reply(exchange, 407, "", "Proxy-Authenticate", "Basic realm=\"proxy\"");
          }
        });
    other.redirect("/away", "http://intranet.test/feed");
    Secret proxy = Secret.plain("http://u:p@127.0.0.1:" + other.port());
    Access access = new Access(Access.DEFAULT.timeout(), Map.of(), null, proxy);
    assertThat(text(typed("http://news.test/feed", access))).isEqualTo("relayed");
    assertThat(failure(typed("http://news.test/away", access))).hasMessageContaining("private");
    assertThat(other.requests()).allMatch(request -> request.path().startsWith("http://news.test"));
  }

  @Test
  void aFileFeedLeadsOnlyToContentUnderItsFolder(@TempDir Path root) throws IOException {
    Path home = Files.createDirectories(root.resolve("my home/data")).getParent();
    use(new Fetcher(new Home(Map.of("WIREDESK_HOME", home.toString()))));
    Path page = Files.writeString(home.resolve("a page.html"), "page");
    Path outside = Files.writeString(root.resolve("outside.html"), "outside");
    Files.writeString(home.resolve("data/token"), "token");
    Files.writeString(home.resolve(".env"), "key");
    Files.createSymbolicLink(home.resolve("link.html"), outside);
    Reach led = Reach.ledBy("file:feed.xml");
    for (String url : List.of(page.toUri().toString(), "file:" + page, "file:a page.html#top")) {
      assertThat(text(link(url, led))).isEqualTo("page");
    }
    for (String path :
        List.of(
            "../outside.html",
            "%2e%2e/outside.html",
            "../none",
            "link.html",
            "data/token",
            ".env")) {
      assertThat(failure(link("file:" + path, led))).as(path).hasMessageStartingWith("refused");
    }
    String url = page.toUri().toString();
    assertThat(failure(link(url, Reach.PUBLIC))).hasMessageStartingWith("refused");
    assertThat(failure(typed(site.redirect("/feed", url)))).hasMessageStartingWith("refused");
    assertThat(text(typed("file:link.html"))).isEqualTo("outside");
    assertThat(failure(typed("file:none.xml"))).hasMessage("no such file: file:none.xml");
  }

  private static Request link(String url, Reach reach) {
    return Request.page(url, Access.DEFAULT, reach);
  }
}
