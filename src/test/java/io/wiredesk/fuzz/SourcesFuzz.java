package io.wiredesk.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.base.Home;
import io.wiredesk.config.Catalog;
import io.wiredesk.config.Destination;
import io.wiredesk.config.SourceSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.springframework.util.FileSystemUtils;

/** Any sources file is refused with a line, or gives sources that can be used. No secret shows. */
public final class SourcesFuzz {
  // Built at run time, so that the fuzzer cannot write it into the file.
  private static final String SECRET = "k" + System.nanoTime();

  private SourcesFuzz() {}

  public static void fuzzerTestOneInput(byte[] file) throws IOException {
    Path folder = Files.createTempDirectory("sources-fuzz");
    try {
      Home home = new Home(Map.of("WIREDESK_HOME", folder.toString(), "KEY", SECRET));
      Files.write(Files.createDirectory(home.routes()).resolve("sources.yaml"), file);
      Catalog catalog = Catalog.despiteFaults(home);
      assertThat(catalog.errors())
          .allMatch(fault -> fault.line() > 0 && !fault.message().isBlank());
      for (SourceSpec source : catalog.current().sources()) {
        assertThat(source.id()).isNotBlank();
        assertThat(source.url() + " " + source.to() + source.options().access())
            .doesNotContain(SECRET);
        Instant due = source.every().next(Instant.EPOCH, source.id());
        assertThat(due == null || due.isAfter(Instant.EPOCH)).isTrue();
      }
      for (Destination destination : catalog.current().destinations().values()) {
        assertThat(destination.signingKeys()).allMatch(key -> key.length > 0);
      }
    } finally {
      FileSystemUtils.deleteRecursively(folder);
    }
  }
}
