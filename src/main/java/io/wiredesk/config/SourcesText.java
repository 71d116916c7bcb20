package io.wiredesk.config;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** Adds entries to the text of a sources file, and leaves every other line as it was. */
final class SourcesText {
  private static final Pattern SOURCES = Pattern.compile("sources\\h*:(\\h*\\[\\h*])?.*");
  private static final Pattern NEXT_SECTION = Pattern.compile("[^\\s#-].*");
  private static final Pattern DASH = Pattern.compile("( *)-(?:\\s.*)?");

  private SourcesText() {}

  /** Suits a block list, an empty one or none. The caller checks that the result reads as meant. */
  static String append(String text, List<Map<String, Object>> entries) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    int start = 0;
    while (start < lines.size() && !SOURCES.matcher(lines.get(start)).matches()) {
      start++;
    }
    if (start == lines.size()) {
      lines.add("sources:");
    }
    lines.set(start, lines.get(start).replaceFirst("^([^#]*:)\\h*\\[\\h*]", "$1"));
    int end = start + 1;
    String indent = null;
    for (int at = end; at < lines.size() && !NEXT_SECTION.matcher(lines.get(at)).matches(); at++) {
      String line = lines.get(at);
      Matcher dash = DASH.matcher(line);
      if (indent == null && dash.matches()) {
        indent = dash.group(1);
      }
      if (!line.isBlank() && !line.startsWith("#")) {
        end = at + 1;
      }
    }
    String margin = indent == null ? "  " : indent;
    lines.addAll(end, yaml(entries).lines().map(line -> margin + line).toList());
    String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    return String.join(lineEnd, lines) + lineEnd;
  }

  private static String yaml(List<Map<String, Object>> entries) {
    DumperOptions options = new DumperOptions();
    options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
    options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
    options.setDereferenceAliases(true);
    options.setSplitLines(false);
    return new Yaml(options).dump(entries);
  }
}
