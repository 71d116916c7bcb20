package io.wiredesk.config;

import io.wiredesk.base.Secret;
import io.wiredesk.base.UsageException;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Named values as a file, URI, flag or tool call gives them, read as types. Blank means unset. */
final class Values {
  private static final Pattern HEADER_NAME = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t]]");
  private static final Pattern EDGE_SPACE = Pattern.compile("^[\\s\\h]++|(?<![\\s\\h])[\\s\\h]++$");

  private final Map<String, Object> values = new HashMap<>();
  private final Placeholders placeholders;

  Values(Map<String, ?> given, Names names, Placeholders placeholders) {
    this.placeholders = placeholders;
    given.forEach(
        (written, value) -> {
          String name = names.find(written);
          if (name == null) {
            throw new OptionException(written, "there is no such option. " + names.hint(written));
          }
          boolean blank = value == null || (value instanceof String text && text.isBlank());
          if (!blank && values.put(name, value) != null) {
            throw new OptionException(name, "it is given twice. Keep one");
          }
        });
  }

  /** Without the spaces, no-break ones too, that copying leaves around a value. */
  static String trim(String text) {
    boolean clean =
        text.isEmpty() || (isGraphic(text.charAt(0)) && isGraphic(text.charAt(text.length() - 1)));
    return clean ? text : EDGE_SPACE.matcher(text).replaceAll("");
  }

  private static boolean isGraphic(char c) {
    return c > ' ' && c < 0x7f;
  }

  boolean has(String name) {
    return values.containsKey(name);
  }

  /** One value as written, with its placeholders. */
  @Nullable String written(String name) {
    Object value = values.get(name);
    if (value instanceof Collection<?> list && list.size() <= 1) {
      value = list.isEmpty() ? null : list.iterator().next();
    }
    return value == null ? null : scalar(name, value);
  }

  @Nullable String text(String name) {
    String written = written(name);
    return written == null ? null : expand(name, written).value();
  }

  /** What the reader makes of the value. A null from it refuses the value as not of this form. */
  <T extends @Nullable Object> T read(
      String name, T fallback, String form, Function<String, @Nullable T> reader) {
    String written = written(name);
    if (written == null) {
      return fallback;
    }
    Secret text = expand(name, written);
    T value = reader.apply(text.value());
    if (value == null) {
      throw new OptionException(name, "\"" + text.shown() + "\" is not " + form);
    }
    return value;
  }

  boolean flag(String name, boolean fallback) {
    return read(
        name,
        fallback,
        "true or false",
        text ->
            switch (text.toLowerCase(Locale.ROOT)) {
              case "true", "yes", "on" -> true;
              case "false", "no", "off" -> false;
              default -> null;
            });
  }

  <E extends Enum<E>> E choice(String name, E fallback) {
    List<E> all = List.of(fallback.getDeclaringClass().getEnumConstants());
    List<String> words = all.stream().map(each -> each.name().toLowerCase(Locale.ROOT)).toList();
    return read(
        name,
        fallback,
        "one of " + String.join(", ", words),
        text -> {
          int at = words.indexOf(text.toLowerCase(Locale.ROOT));
          return at < 0 ? null : all.get(at);
        });
  }

  /** A whole number within these bounds, or null. */
  static @Nullable Integer number(String text, int least, int most) {
    if (!text.matches("\\d{1,10}")) {
      return null;
    }
    long number = Long.parseLong(text);
    return number < least || number > most ? null : (int) number;
  }

  /** A list's entries as written; one value is a list of one. */
  List<String> entries(String name) {
    Object value = values.getOrDefault(name, List.of());
    Collection<?> entries = value instanceof Collection<?> list ? list : List.of(value);
    return entries.stream()
        .map(entry -> entry == null ? "" : scalar(name, entry))
        .filter(entry -> !entry.isEmpty())
        .toList();
  }

  boolean isList(String name) {
    return values.get(name) instanceof Collection;
  }

  /** A list, or text with commas between the entries. */
  List<String> words(String name) {
    return entries(name).stream()
        .map(entry -> expand(name, entry).value())
        .flatMap(text -> Arrays.stream(isList(name) ? new String[] {text} : text.split(",", -1)))
        .map(Values::trim)
        .filter(word -> !word.isEmpty())
        .toList();
  }

  /** HTTP headers, from a map or from {@code Name: value} entries. Errors quote no value. */
  Map<String, Secret> headers(String name) {
    Map<String, Secret> headers = new LinkedHashMap<>();
    List<String> lines =
        values.get(name) instanceof Map<?, ?> map
            ? map.entrySet().stream()
                .map(
                    header ->
                        header.getKey()
                            + ":"
                            + (header.getValue() == null ? "" : scalar(name, header.getValue())))
                .toList()
            : entries(name);
    for (String line : lines) {
      String header = trim(line.substring(0, Math.max(0, line.indexOf(':'))));
      if (!HEADER_NAME.matcher(header).matches()) {
        throw new OptionException(
            name, "a header needs a name and a value, as in X-Api-Key: \"{{env:API_KEY}}\"");
      }
      headers.put(header, hide(name, trim(line.substring(line.indexOf(':') + 1))));
    }
    return Map.copyOf(headers);
  }

  Secret expand(String name, String written) {
    return about(name, () -> placeholders.expand(written));
  }

  /** A credential, which is never shown and can stand in an HTTP header. */
  Secret hide(String name, String written) {
    Secret secret = about(name, () -> placeholders.hide(written));
    if (CONTROL.matcher(secret.value()).find()) {
      throw new OptionException(name, "a value holds a line break or control character. Remove it");
    }
    return secret;
  }

  /** Runs a step whose complaint is about this option. */
  static <T> T about(String name, Supplier<T> step) {
    try {
      return step.get();
    } catch (OptionException e) {
      throw e;
    } catch (UsageException e) {
      throw new OptionException(name, String.valueOf(e.getMessage()));
    }
  }

  private static String scalar(String name, Object value) {
    if (value instanceof Collection || value instanceof Map) {
      throw new OptionException(
          name,
          "expected one value, but found a list or mapping. Put quotes around text that holds [, {"
              + " or a colon");
    }
    return trim(value.toString());
  }
}
