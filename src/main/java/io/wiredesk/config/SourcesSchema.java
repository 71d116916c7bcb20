package io.wiredesk.config;

import io.wiredesk.base.Home;
import java.io.IOException;
import java.nio.file.Files;
import org.springframework.core.io.ClassPathResource;

/** The JSON Schema with which editors complete and check a sources file. */
public final class SourcesSchema {
  private static final String FILE = "sources.schema.json";

  /** The first line of a sources file that tells an editor of the schema beside it. */
  public static final String MODELINE = "# yaml-language-server: $schema=" + FILE + "\n";

  private SourcesSchema() {}

  /** Puts this version's schema into the home's routes folder. */
  public static void writeTo(Home home) throws IOException {
    Files.write(
        Files.createDirectories(home.routes()).resolve(FILE),
        new ClassPathResource("routes/" + FILE).getContentAsByteArray());
  }
}
