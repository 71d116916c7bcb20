package io.wiredesk.fetch;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebUrlTest {
  private static final WebUrl BASE = WebUrl.parse("http://a/b/c/d;p?q");

  /** The examples of RFC 3986, section 5.4, and a header sent as raw UTF-8. */
  @ParameterizedTest
  @CsvSource({
    "g,http://a/b/c/g",
    "./g,http://a/b/c/g",
    "/g,http://a/g",
    "//g,http://g/",
    "?y,http://a/b/c/d;p?y",
    "g#s,http://a/b/c/g",
    ".,http://a/b/c/",
    "..,http://a/b/",
    "../../g,http://a/g",
    "../../../../g,http://a/g",
    "g/../h,http://a/b/c/h",
    "..g,http://a/b/c/..g",
    "g?y/../x,http://a/b/c/g?y/../x",
    "/caf\u00c3\u00a9,http://a/caf%C3%A9",
    "https://b/caf\u00e9,https://b/caf%E9"
  })
  void aLocationIsResolvedAgainstTheAddressThatSentIt(String location, String expected) {
    assertThat(BASE.follow(location).orElseThrow().toString()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "https://user:pw@Example.COM:443/feed,example.com",
    "http://example.com:8080,example.com:8080",
    "http://[::1]:81/,[::1]:81",
    "file:/feed.xml,''",
    "http://a:99999/,''",
    "http:///feed,''"
  })
  void politenessIsKeptByHostAndUnusualPort(String url, String host) {
    assertThat(Fetcher.host(url)).isEqualTo(host);
  }

  @Property(seed = "1", tries = 500)
  void anyLocationGivesAValidAddressOrNone(
      @ForAll @Chars({'/', '.', '?', '#', '%', '2', 'a', ' ', ':', '@', '[', '\\', '\n', 'é'})
          String location) {
    BASE.follow(location)
        .ifPresent(
            url -> {
              assertThat(URI.create("http://host" + url.target()).getHost()).isEqualTo("host");
              assertThat(WebUrl.parse(url.toString()).origin()).isEqualTo(url.origin());
            });
  }
}
