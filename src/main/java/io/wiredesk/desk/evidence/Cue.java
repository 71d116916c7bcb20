package io.wiredesk.desk.evidence;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.springframework.core.io.ClassPathResource;
import org.yaml.snakeyaml.Yaml;

/** A kind of wording, in several languages. The phrases are in {@code desk/cues.yaml}. */
public enum Cue {
  PROMISED,
  ANNOUNCED,
  AVAILABLE,
  LIMIT,
  NEGATION,
  HEDGE,
  FURNITURE,
  DANGLING,
  PERSONAL,
  PLEASANTRY,
  OWN_VOICE,
  DOCUMENT,
  ATTRIBUTION,
  REPORTING,
  SECOND_HAND,
  REPORTED_SPEECH,
  ORDER,
  CUT_OFF,
  BEFORE_ORDINAL;

  private static final Pattern UNBOUNDED =
      Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}]");
  private static final Map<Cue, Pattern> PATTERNS = load();

  /** Whether text that went through {@link Words#plain} has this wording. */
  public boolean in(String plain) {
    return pattern().matcher(plain).find();
  }

  String removeFrom(String plain) {
    return pattern().matcher(plain).replaceAll(" ");
  }

  private Pattern pattern() {
    return Objects.requireNonNull(PATTERNS.get(this));
  }

  private static Map<Cue, Pattern> load() {
    try (InputStream file = new ClassPathResource("desk/cues.yaml").getInputStream()) {
      Map<String, List<String>> phrases = new Yaml().load(file);
      Map<Cue, Pattern> patterns = new EnumMap<>(Cue.class);
      phrases.forEach(
          (name, list) ->
              patterns.put(
                  valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_')), compile(list)));
      return patterns;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Pattern compile(List<String> phrases) {
    Map<Boolean, String> anywhere =
        phrases.stream()
            .collect(Collectors.partitioningBy(UNBOUNDED.asPredicate(), Collectors.joining("|")));
    String words = "(?:(?<!\\p{L})|(?=\\.))(?:" + anywhere.get(false) + ")(?!\\p{L})";
    String rest = anywhere.getOrDefault(true, "");
    return Pattern.compile(
        rest.isEmpty() ? words : words + "|(?=[^\\x00-\\u2fff])(?:" + rest + ")");
  }
}
