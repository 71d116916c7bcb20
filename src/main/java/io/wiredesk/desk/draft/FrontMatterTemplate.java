package io.wiredesk.desk.draft;

import io.wiredesk.base.UsageException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Fills a site's front matter: {@code $name} is required and {@code $name?} optional. The template
 * is parsed before any value goes in, so a value is never read as YAML.
 */
final class FrontMatterTemplate {
  private static final Pattern SLOT = Pattern.compile("\\$([A-Za-z][\\w-]*)(\\?)?");

  private final Map<String, Object> values;
  private final Set<String> missing = new TreeSet<>();

  private FrontMatterTemplate(Map<String, Object> values) {
    this.values = values;
  }

  /**
   * @param name the template's, for messages
   * @throws UsageException naming each required field that has no value
   */
  static Map<String, Object> fill(String template, String name, Map<String, Object> values) {
    FrontMatterTemplate filler = new FrontMatterTemplate(values);
    Map<String, Object> fields = filler.fillAll(Document.fieldsOf(template, name));
    if (!filler.missing.isEmpty()) {
      throw new UsageException(
          "%s requires %s. Add it to the draft's front matter, or set it for this export"
              .formatted(name, String.join(", ", filler.missing)));
    }
    return fields;
  }

  private Map<String, Object> fillAll(Map<?, ?> template) {
    Map<String, Object> fields = new LinkedHashMap<>();
    template.forEach(
        (key, slot) -> {
          Object value = fillOne(slot);
          if (value != null) {
            fields.put(String.valueOf(key), value);
          }
        });
    return fields;
  }

  private @Nullable Object fillOne(@Nullable Object slot) {
    if (slot instanceof Map<?, ?> map) {
      return fillAll(map);
    }
    if (slot instanceof List<?> list) {
      return list.stream().map(this::fillOne).filter(Objects::nonNull).toList();
    }
    Matcher name = SLOT.matcher(String.valueOf(slot).strip());
    if (!name.matches()) {
      return slot;
    }
    Object value = values.get(name.group(1));
    if (value != null && !value.toString().isBlank()) {
      return value;
    }
    if (name.group(2) == null) {
      missing.add(name.group(1));
    }
    return null;
  }
}
