package io.wiredesk.desk.triage;

import io.wiredesk.base.Settings;
import io.wiredesk.topic.Subjects;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who reads the site, and about what. Without one, every item is relevant. */
public final class Audience {
  private static final String SETTING = "wiredesk.desk.audience";

  private final String description;
  private final Subjects subjects;

  private Audience(String description, Subjects subjects) {
    this.description = description;
    this.subjects = subjects;
  }

  /** From {@code readers} and {@code subjects}, from a list of subjects, or from one sentence. */
  public static Audience from(Settings settings) {
    List<String> listed = settings.list(SETTING + ".subjects");
    String readers =
        settings.text(SETTING + ".readers").or(() -> settings.text(SETTING)).orElse("");
    if (listed.isEmpty() && readers.isEmpty()) {
      listed = settings.list(SETTING);
    }
    if (listed.isEmpty()) {
      // Who reads says too little to skip by: "developers" is not in most news for them.
      return new Audience(readers, Subjects.describedBy(settings.text(SETTING).orElse("")));
    }
    return new Audience(String.join(", ", listed), Subjects.listed(listed));
  }

  /** Why the text is not for this audience, or null if it may be. */
  @Nullable String objection(String text) {
    return subjects.isEmpty() || subjects.anyIn(text)
        ? null
        : "it mentions none of the audience's subjects (" + description + ")";
  }
}
