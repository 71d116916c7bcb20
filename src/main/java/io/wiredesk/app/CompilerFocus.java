package io.wiredesk.app;

import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import javax.management.JMException;
import javax.management.ObjectName;
import org.slf4j.LoggerFactory;

/**
 * Keeps HotSpot's optimising compiler to the loops over text, which {@code compiler.json} lists.
 * Left alone, it spends more processor time and memory on the frameworks' deep call chains than
 * running them ever takes. A jar cannot carry JVM flags, so this is done as the process starts.
 */
public final class CompilerFocus {
  private CompilerFocus() {}

  /** Takes effect within a moment, beside the rest of the start-up. */
  public static void apply() {
    Thread thread = new Thread(CompilerFocus::addDirectives, "compiler-focus");
    thread.setDaemon(true);
    thread.start();
  }

  private static void addDirectives() {
    try (InputStream shipped = CompilerFocus.class.getResourceAsStream("compiler.json")) {
      Path file = Files.createTempFile("wiredesk-compiler", ".json");
      try {
        Files.copy(shipped, file, StandardCopyOption.REPLACE_EXISTING);
        ManagementFactory.getPlatformMBeanServer()
            .invoke(
                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                "compilerDirectivesAdd",
                new Object[] {new String[] {'"' + file.toString() + '"'}},
                new String[] {String[].class.getName()});
      } finally {
        Files.delete(file);
      }
    } catch (IOException | JMException e) {
      LoggerFactory.getLogger(CompilerFocus.class).debug("This JVM keeps its own defaults", e);
    }
  }
}
