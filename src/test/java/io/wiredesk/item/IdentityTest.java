package io.wiredesk.item;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class IdentityTest {
  record Post(String host, String path, String title, String text, long second) {
    String link() {
      return "https://" + host + "/" + path;
    }

    Item at(String link) {
      return item(link, link, title, text, second);
    }
  }

  private static Item item(String guid, String link, String title, String text, long second) {
    Instant published = Instant.ofEpochSecond(second);
    return new Item(
        title, link, null, published, guid, text, null, null, List.of(), null, Map.of());
  }

  private static Marks marks(Item item) {
    return Identity.DEFAULT.marks(item);
  }

  @Provide
  Arbitrary<String> words() {
    return Arbitraries.strings().withCharRange('a', 'z').ofMinLength(1).ofMaxLength(8);
  }

  @Provide
  Arbitrary<Post> posts() {
    Arbitrary<String> prose =
        Arbitraries.strings().withChars("abcdeéß港ы.,").ofMinLength(1).ofMaxLength(30);
    return Combinators.combine(
            words().map(word -> word + ".example"),
            words(),
            prose,
            prose,
            Arbitraries.longs().between(0, 2_000_000_000))
        .as(Post::new);
  }

  @Provide
  Arbitrary<List<String>> trackers() {
    return Arbitraries.oneOf(
            words().map(word -> "utm_" + word + "=" + word), Arbitraries.of("fbclid=1", "gclid"))
        .list()
        .ofMinSize(1)
        .ofMaxSize(3);
  }

  @Property(seed = "1", tries = 300)
  void schemeHostCaseAndTrackingChangeNoMark(
      @ForAll("posts") Post post,
      @ForAll("trackers") List<String> trackers,
      @ForAll boolean query) {
    String dressed =
        " http://%s/%s?%s%s "
            .formatted(
                post.host().toUpperCase(Locale.ROOT),
                post.path(),
                String.join("&", trackers),
                query ? "&page=2" : "");
    Marks plain = marks(post.at(post.link() + (query ? "?page=2" : "")));
    Marks other = marks(post.at(dressed));

    assertThat(other.guids().get(0)).isEqualTo(plain.guids().get(0));
    assertThat(other.links().get(0)).isEqualTo(plain.links().get(0));
    assertThat(other.fingerprint()).isEqualTo(plain.fingerprint());
  }

  @Property(seed = "2", tries = 300)
  void anyOtherDifferenceInAnAddressCounts(
      @ForAll("posts") Post post, @ForAll("words") String word) {
    Assume.that(!word.endsWith("clid"));
    Marks plain = marks(post.at(post.link()));
    for (String link :
        List.of(
            post.link() + "?" + word + "=1",
            post.link() + "#" + word,
            post.link() + "/",
            "https://" + post.host() + "/" + post.path().toUpperCase(Locale.ROOT))) {
      Marks other = marks(post.at(link));
      assertThat(other.links()).as(link).doesNotContainAnyElementsOf(plain.links());
      assertThat(other.fingerprints()).as(link).doesNotContainAnyElementsOf(plain.fingerprints());
    }
  }

  @Property(seed = "3", tries = 300)
  void theFingerprintSurvivesANewHostGuidAndMarkup(
      @ForAll("posts") Post post, @ForAll("words") String word) {
    Item moved =
        item(
            word,
            "https://new." + post.host() + "/" + post.path(),
            post.title(),
            "\r\n <p>" + post.text() + "</p><img src='/" + word + "'>",
            post.second());

    assertThat(marks(moved).fingerprint()).isEqualTo(marks(post.at(post.link())).fingerprint());
  }

  @Property(seed = "4", tries = 300)
  void theFingerprintTellsTitleTextAndDateApart(
      @ForAll("posts") Post post, @ForAll("words") String word) {
    String link = post.link();
    assertThat(
            List.of(
                post.at(link),
                item(link, link, post.title() + word, post.text(), post.second()),
                item(link, link, post.title(), word + post.text(), post.second()),
                item(link, link, post.title(), post.text(), post.second() + 1)))
        .extracting(item -> marks(item).fingerprint())
        .doesNotHaveDuplicates();
  }

  @Property(seed = "5", tries = 300)
  void changingTheStrippedParametersLeavesAMarkInCommon(
      @ForAll("posts") Post post, @ForAll("trackers") List<String> trackers) {
    Item item = post.at(post.link() + "?ref=home&" + String.join("&", trackers));
    for (List<String> stripped : List.of(List.<String>of(), List.of("ref"), List.of("*"))) {
      assertThat(new Identity(Identity.Key.AUTO, stripped).marks(item).fingerprints())
          .containsAnyElementsOf(marks(item).fingerprints());
    }
  }

  @Property(seed = "6", tries = 500)
  void strippingAnyTextTwiceIsStrippingItOnce(@ForAll("scraps") String url) {
    String once = Identity.DEFAULT.strip(url);

    assertThat(Identity.DEFAULT.strip(once)).isEqualTo(once);
  }

  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.of("?", "&", "#", "=", "/", "a", "utm_x", "gclid", "https://")
        .list()
        .ofMaxSize(10)
        .map(parts -> String.join("", parts));
  }

  @Example
  void aBlankGuidIsNone() {
    assertThat(marks(item(" \n", "https://a.example/1", "One", "Text", 0)).guids()).isEmpty();
  }
}
