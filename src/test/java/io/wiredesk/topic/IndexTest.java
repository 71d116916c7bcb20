package io.wiredesk.topic;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class IndexTest {
  private static Entry entry(long id, long story, String title) {
    return new Entry(id, story, 0, 0, new Reading(title, "").fingerprint());
  }

  private static Match match(Index index, String title) {
    return new Arrival(new Reading(title, ""), 1, 0L, index).match();
  }

  @Test
  void anOldEntryIsFoundByItsRareWordsBehindThousandsThatShareItsCommonOnes() {
    Index index = new Index(10_000);
    index.put(entry(0, 0, "Harbour of Tromsø reopens after storm"));
    for (int id = 1; id < 5_000; id++) {
      index.put(entry(id, id, "Harbour x" + id + " reopens after storm"));
    }
    Match match = match(index, "Harbour of Tromso reopens after storm");
    assertThat(match.entry().id()).isZero();
    assertThat(match.likeness()).isEqualTo(1);
  }

  @Test
  void aFullIndexForgetsItsOldestEntry() {
    Index index = new Index(2);
    index.put(entry(1, 1, "Harbour reopens"));
    index.put(entry(2, 2, "Bridge closes"));
    index.put(entry(3, 3, "Tunnel floods"));
    assertThat(index.size()).isEqualTo(2);
    assertThat(match(index, "Harbour reopens")).isNull();
    assertThat(match(index, "Bridge closes").entry().id()).isEqualTo(2);
  }

  @Test
  void anEntryPutAgainMovesToItsNewStory() {
    Index index = new Index(10);
    index.put(entry(1, 1, "Harbour reopens"));
    index.put(entry(1, 7, "Harbour reopens"));
    assertThat(index.size()).isEqualTo(1);
    assertThat(match(index, "Harbour reopens").entry().story()).isEqualTo(7);
  }

  @Property(tries = 300, seed = "6")
  void anyTextMatchesItsStoredFingerprintAndAddsNothing(@ForAll String title, @ForAll String text) {
    Reading reading = new Reading(title, text);
    Index index = new Index(1);
    index.put(new Entry(1, 1, 0, 0, Fingerprint.decode(reading.fingerprint().encode())));
    Match match = new Arrival(reading, 1, 0L, index).match();
    if (reading.fingerprint().terms.length == 0) {
      assertThat(match).isNull();
    } else {
      assertThat(match.likeness()).isEqualTo(1);
      assertThat(match.facts()).isEmpty();
    }
  }
}
