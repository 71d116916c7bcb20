package io.wiredesk.cli;

import io.wiredesk.base.Home;
import io.wiredesk.config.Catalog;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** Copies the files that a new home starts with. It overwrites none. */
final class StarterHome {
  private final Home home;
  private final List<Path> written = new ArrayList<>();

  StarterHome(Home home) {
    this.home = home;
  }

  /** The samples, unless the home has sources of its own, which they would mix with. */
  StarterHome withSamples() {
    copy("routes/*.schema.json", home.routes());
    if (Catalog.files(home).isEmpty()) {
      copy("starter/samples/*.*", home.root().resolve("samples"));
      copy("starter/routes/*.yaml", home.routes());
    }
    return this;
  }

  StarterHome withRoutes() {
    copy("routes/*.camel.yaml", home.routes());
    copy("routes/examples/*.*", home.routes().resolve("examples"));
    copy("desk/prompts/*.md", home.root().resolve("prompts"));
    copy("desk/templates/*.yaml", home.root().resolve("templates"));
    return this;
  }

  /** Relative to the home. */
  List<String> written() {
    return written.stream().map(file -> home.root().relativize(file).toString()).sorted().toList();
  }

  private void copy(String pattern, Path folder) {
    try {
      for (Resource shipped :
          new PathMatchingResourcePatternResolver().getResources("classpath*:" + pattern)) {
        Path file = Files.createDirectories(folder).resolve(String.valueOf(shipped.getFilename()));
        if (!Files.exists(file)) {
          try (InputStream in = shipped.getInputStream()) {
            Files.copy(in, file);
          }
          written.add(file);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write to " + folder + ": " + e, e);
    }
  }
}
