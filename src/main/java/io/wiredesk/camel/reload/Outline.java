package io.wiredesk.camel.reload;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.springframework.util.ClassUtils;

/** What a route file declares besides routes, read without Camel, which would create it. */
final class Outline {
  private static final Set<String> SELF_CONTAINED = Set.of("route", "from");

  private final RouteFile file;
  private final Map<String, Class<?>> beans = new HashMap<>();
  private final StringBuilder withoutBeans = new StringBuilder();
  private int copied;
  private boolean shared;

  Outline(RouteFile file) {
    this.file = file;
    try {
      new Compose(LoadSettings.builder().build())
          .composeString(file.text())
          .filter(root -> !file.isEmpty())
          .ifPresent(this::read);
    } catch (YamlEngineException e) {
      throw RouteFaults.inFile(file, e).refusal();
    }
    withoutBeans.append(file.text(), copied, file.text().length());
  }

  /** Whether routes of other files may depend on it: it has beans, policies or templates. */
  boolean isShared() {
    return shared;
  }

  Map<String, Class<?>> beans() {
    return beans;
  }

  /** The file with empty lists of beans, and all else on its line. */
  RouteFile withoutBeans() {
    return new RouteFile(file.name(), withoutBeans.toString());
  }

  private void read(Node root) {
    if (!(root instanceof SequenceNode entries)) {
      throw file.fault(
              line(root), "a route file is a list. Start each entry with a dash, as in - route:")
          .refusal();
    }
    for (Node entry : entries.getValue()) {
      if (entry instanceof MappingNode mapping) {
        mapping.getValue().forEach(this::read);
      }
    }
  }

  private void read(NodeTuple entry) {
    String kind = entry.getKeyNode() instanceof ScalarNode key ? key.getValue() : "";
    shared |= !SELF_CONTAINED.contains(kind);
    if (kind.equals("beans") && entry.getValueNode() instanceof SequenceNode list) {
      for (Node bean : list.getValue()) {
        String name = field(bean, "name");
        if (name != null) {
          beans.put(name, type(bean));
        }
      }
      int from = end(entry.getKeyNode());
      int to = Math.max(from, end(list));
      withoutBeans.append(file.text(), copied, from).append(": []");
      withoutBeans.append(file.text().substring(from, to).replaceAll("[^\\n]", " "));
      copied = to;
    }
  }

  private Class<?> type(Node bean) {
    String type = field(bean, "type");
    if (type == null || type.contains("{{") || field(bean, "factoryMethod") != null) {
      return Object.class;
    }
    try {
      return ClassUtils.forName(type.replaceFirst("^#class:", "").replaceFirst("[#(].*", ""), null);
    } catch (ClassNotFoundException | LinkageError e) {
      throw file.fault(line(bean), "the class " + type + " is not on the class path").refusal();
    }
  }

  private static @Nullable String field(Node node, String name) {
    if (node instanceof MappingNode mapping) {
      for (NodeTuple field : mapping.getValue()) {
        if (field.getKeyNode() instanceof ScalarNode key
            && key.getValue().equals(name)
            && field.getValueNode() instanceof ScalarNode value) {
          return value.getValue();
        }
      }
    }
    return null;
  }

  private static int line(Node node) {
    return node.getStartMark().map(Mark::getLine).orElse(0) + 1;
  }

  private int end(Node node) {
    return file.text().offsetByCodePoints(0, node.getEndMark().orElseThrow().getIndex());
  }
}
