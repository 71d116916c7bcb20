package io.wiredesk.config;

import io.wiredesk.base.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;

/** An empty home whose sources files a test writes. */
abstract class HomeFixture {
  @TempDir Path folder;

  final Home home() {
    return new Home(
        Map.of("WIREDESK_HOME", folder.toString(), "CRM_SECRET", "whsec_AQID", "TOKEN", "hunter2"));
  }

  final Path save(String name, String text) throws IOException {
    return Files.writeString(Files.createDirectories(folder.resolve("routes")).resolve(name), text);
  }

  final Configuration load(String text) throws IOException {
    save("sources.yaml", text);
    return new Catalog(home()).current();
  }

  static List<String> ids(Configuration configuration) {
    return configuration.sources().stream().map(SourceSpec::id).toList();
  }
}
