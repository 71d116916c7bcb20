package io.wiredesk.desk.evidence;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Whether a sentence says that something can be had, or only that it was announced. */
public enum Availability {
  ANNOUNCED,
  PARTLY_AVAILABLE,
  AVAILABLE;

  /** Null when the sentence says neither. */
  public static @Nullable Availability of(String sentence) {
    String plain = Words.plain(sentence);
    boolean promised = Cue.PROMISED.in(plain);
    if (Cue.AVAILABLE.in(promised ? Cue.PROMISED.removeFrom(plain) : plain)) {
      return promised ? PARTLY_AVAILABLE : AVAILABLE;
    }
    return promised || Cue.ANNOUNCED.in(plain) ? ANNOUNCED : null;
  }

  @JsonValue
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
