package io.wiredesk.config;

import io.wiredesk.base.YamlText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * A YAML file as nodes that know their line. Scalars stay text, so the keyword {@code no} and the
 * id {@code 007} are what was typed.
 */
final class YamlTree {
  static final int LARGEST_FILE = 32 * 1024 * 1024;

  private final String file;
  private final @Nullable Node root;

  YamlTree(String file, String text) {
    this.file = file;
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(LARGEST_FILE);
    options.setMaxAliasesForCollections(Integer.MAX_VALUE); // values are flat, so none multiplies
    StreamReader reader = new StreamReader(text);
    try {
      root =
          new Composer(new ParserImpl(reader, options), new TextResolver(), options)
              .getSingleNode();
    } catch (MarkedYAMLException e) {
      throw new Place(file, YamlText.line(e)).refuse(YamlText.cause(e));
    } catch (YAMLException e) {
      throw new Place(file, reader.getLine() + 1).refuse("not valid YAML: " + e.getMessage());
    }
  }

  @Nullable Node root() {
    return root;
  }

  Place place(Node node) {
    return new Place(file, node.getStartMark().getLine() + 1);
  }

  static boolean isBlank(@Nullable Node node) {
    return node == null || node.getTag().equals(Tag.NULL);
  }

  /** A list's entries; anything else is a list of one. */
  static List<Node> entries(@Nullable Node node) {
    if (node instanceof SequenceNode list) {
      return list.getValue();
    }
    return node == null || isBlank(node) ? List.of() : List.of(node);
  }

  /** A mapping's fields, with {@code <<} merges applied; by canonical name if names are given. */
  Map<String, NodeTuple> fields(@Nullable Node node, @Nullable Names names, String example) {
    Map<String, NodeTuple> fields = new LinkedHashMap<>();
    List<Node> mappings = new ArrayList<>();
    if (node != null && !isBlank(node)) {
      mappings.add(node);
    }
    for (int i = 0; i < mappings.size(); i++) {
      if (!(mappings.get(i) instanceof MappingNode mapping)) {
        throw place(mappings.get(i)).refuse("expected names with values, as in " + example);
      }
      for (NodeTuple field : mapping.getValue()) {
        if (field.getKeyNode().getTag().equals(Tag.MERGE)) {
          entries(field.getValueNode()).stream()
              .filter(merged -> !mappings.contains(merged))
              .forEach(mappings::add);
          continue;
        }
        String name = name(field.getKeyNode(), names);
        NodeTuple earlier = fields.putIfAbsent(name, field);
        if (earlier != null && i == 0) {
          throw place(field.getKeyNode())
              .refuse(
                  "%s is already given on line %d. Keep one%s"
                      .formatted(
                          name,
                          place(earlier.getKeyNode()).line(),
                          name.equals("url") ? ", or start each source with a dash" : ""));
        }
      }
    }
    return fields;
  }

  private String name(Node key, @Nullable Names names) {
    if (!(key instanceof ScalarNode scalar)) {
      throw place(key).refuse("put quotes around a placeholder, as in \"{{env:NAME}}\"");
    }
    String written = Values.trim(scalar.getValue());
    String name = names == null ? written : names.find(written);
    if (name == null) {
      int colon = written.indexOf(':');
      throw place(key)
          .refuse(
              colon > 0
                  ? "put a space after the colon of \"" + written.substring(0, colon + 1) + "\""
                  : "unknown key \""
                      + written
                      + "\". "
                      + (names == null ? "" : names.hint(written)));
    }
    return name;
  }

  /** An option's value: text, a list of texts or a map of texts. Blank is empty text. */
  Object value(Node node) {
    if (node instanceof SequenceNode list) {
      return list.getValue().stream().map(this::text).toList();
    }
    if (node instanceof MappingNode) {
      Map<String, String> map = new LinkedHashMap<>();
      fields(node, null, "name: value")
          .forEach((name, field) -> map.put(name, text(field.getValueNode())));
      return map;
    }
    return text(node);
  }

  private String text(Node node) {
    if (!(node instanceof ScalarNode scalar)) {
      throw place(node)
          .refuse(
              "expected text, but found a list or mapping. Put quotes around text that holds [, {"
                  + " or a colon, as in \"{{env:NAME}}\"");
    }
    return isBlank(node) ? "" : scalar.getValue();
  }

  /** Knows blanks and merges, and spares every other scalar YAML's guesses at a type. */
  private static final class TextResolver extends Resolver {
    @Override
    protected void addImplicitResolvers() {
      addImplicitResolver(Tag.MERGE, MERGE, "<");
      addImplicitResolver(Tag.NULL, NULL, "~nN\0");
      addImplicitResolver(Tag.NULL, EMPTY, null);
    }
  }
}
