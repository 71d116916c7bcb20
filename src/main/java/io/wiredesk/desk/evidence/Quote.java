package io.wiredesk.desk.evidence;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One sentence of a page, word for word.
 *
 * @param limits other sentences of the page that limit it by plan, region, access or rollout
 */
public record Quote(String text, List<String> limits, @Nullable Availability availability) {
  /** The sentence followed by its limits. */
  public String withLimits() {
    return limits.isEmpty() ? text : text + " " + String.join(" ", limits);
  }
}
