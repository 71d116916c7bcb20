package io.wiredesk.desk.draft;

import io.wiredesk.base.UsageException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.representer.Representer;

/** Markdown under YAML front matter. Fields are written as data, so no value can add another. */
public record Document(Map<String, Object> fields, String body) {
  private static final Pattern FRONT_MATTER =
      Pattern.compile(
          "\\A\\uFEFF?\\s*---[ \\t]*\\n(.*?)^---[ \\t]*(?:\\n|\\z)",
          Pattern.DOTALL | Pattern.MULTILINE | Pattern.UNIX_LINES);
  private static final Pattern MARKUP = Pattern.compile("<(?=[a-zA-Z/!?])|(?<=\\{)\\{(?=[<%])");

  /**
   * Reads a file as an editor left it.
   *
   * @param name for messages
   */
  public static Document parse(String text, String name) {
    String lines = text.replace("\r\n", "\n").replace('\r', '\n');
    Matcher head = FRONT_MATTER.matcher(lines);
    if (!head.find()) {
      throw new UsageException(name + " has no front matter between two lines of ---");
    }
    return new Document(
        fieldsOf("\n" + head.group(1), name),
        lines.substring(head.end()).replaceFirst("\\A\\n+", ""));
  }

  static Map<String, Object> fieldsOf(String yaml, String name) {
    LoaderOptions options = new LoaderOptions();
    options.setAllowDuplicateKeys(false);
    Object loaded;
    try {
      loaded = new Yaml(new SafeConstructor(options)).load(yaml);
    } catch (YAMLException e) {
      throw new UsageException(name + " is not valid YAML: " + e.getMessage(), e);
    }
    if (!(loaded instanceof Map<?, ?> map)) {
      throw new UsageException(name + " should hold fields, as in title: \"A title\"");
    }
    Map<String, Object> fields = new LinkedHashMap<>();
    map.forEach(
        (key, value) -> {
          if (value != null) {
            fields.put(String.valueOf(key), value);
          }
        });
    return fields;
  }

  String text() {
    DumperOptions options = new DumperOptions();
    options.setDefaultFlowStyle(FlowStyle.BLOCK);
    options.setSplitLines(false);
    options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
    // The same values to YAML, but no tag or shortcode to a viewer that knows no front matter.
    String head =
        MARKUP
            .matcher(new Yaml(new Quoting(options), options).dump(fields))
            .replaceAll(mark -> "\\\\x%02X".formatted((int) mark.group().charAt(0)));
    return "---\n" + head + "---\n\n" + body.stripTrailing() + "\n";
  }

  /**
   * Quotes all text but the fields' names, since site generators differ on what bare words mean.
   */
  private static final class Quoting extends Representer {
    Quoting(DumperOptions options) {
      super(options);
      representers.put(
          String.class, text -> representScalar(Tag.STR, (String) text, ScalarStyle.DOUBLE_QUOTED));
      representers.put(
          Instant.class,
          time -> representScalar(Tag.TIMESTAMP, time.toString(), ScalarStyle.PLAIN));
    }

    @Override
    protected Node representMapping(Tag tag, Map<?, ?> mapping, FlowStyle style) {
      List<NodeTuple> pairs = new ArrayList<>();
      mapping.forEach(
          (key, value) ->
              pairs.add(
                  new NodeTuple(
                      representScalar(Tag.STR, String.valueOf(key), ScalarStyle.PLAIN),
                      representData(value))));
      return new MappingNode(tag, pairs, FlowStyle.BLOCK);
    }
  }
}
