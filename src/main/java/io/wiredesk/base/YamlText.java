package io.wiredesk.base;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.regex.Pattern;
import org.springframework.util.FileCopyUtils;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** The text of a YAML file that a person saved, and its syntax errors in words for that person. */
public final class YamlText {
  private static final char NO_BREAK = '\u00a0';
  private static final Pattern LAYOUT = Pattern.compile("(?m)^[\\h-]*+(?:[\\w.-]++:\\h*+)?");

  private YamlText() {}

  /** Text copied from a web page has no-break spaces in its layout, which YAML would misread. */
  public static String of(byte[] file) {
    String text;
    try {
      text = FileCopyUtils.copyToString(new UnicodeReader(new ByteArrayInputStream(file)));
    } catch (IOException e) {
      throw new UsageException("the file is not in UTF-8. Save it as UTF-8", e);
    }
    return text.indexOf(NO_BREAK) < 0
        ? text
        : LAYOUT.matcher(text).replaceAll(layout -> layout.group().replace(NO_BREAK, ' '));
  }

  /** The line of a syntax error, from 1. */
  public static int line(MarkedYAMLException e) {
    return e.getProblemMark() == null ? 1 : e.getProblemMark().getLine() + 1;
  }

  /** SnakeYAML's own message quotes the line, which may hold a secret. */
  public static String cause(MarkedYAMLException e) {
    Mark opened = e.getContextMark();
    String problem = e.getProblem();
    String context =
        opened == null || opened.getLine() + 1 == line(e)
            ? ""
            : " (" + e.getContext() + " from line " + (opened.getLine() + 1) + ")";
    String hint =
        problem.contains("TAB")
            ? "Indent with spaces"
            : problem.contains("escape")
                ? "Put text with a backslash in single quotes"
                : "Check the indentation, and put quotes around text that holds : { [ * or #";
    return "not valid YAML: " + problem + context + ". " + hint;
  }
}
