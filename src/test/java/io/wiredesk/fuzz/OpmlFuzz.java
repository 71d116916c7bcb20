package io.wiredesk.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.base.Home;
import io.wiredesk.base.InputException;
import io.wiredesk.base.Limits;
import io.wiredesk.config.Catalog;
import io.wiredesk.config.Destination;
import io.wiredesk.config.Opml;
import io.wiredesk.config.SourcesEditor;
import io.wiredesk.config.Subscription;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.springframework.util.FileSystemUtils;

/** Any OPML is refused with a message, or imports as plain web sources that export again. */
public final class OpmlFuzz {
  private OpmlFuzz() {}

  public static void fuzzerTestOneInput(byte[] opml) throws IOException {
    List<Subscription> feeds;
    try {
      feeds = read(opml);
    } catch (InputException refused) {
      assertThat(refused.getMessage()).isNotBlank();
      return;
    }
    Path folder = Files.createTempDirectory("opml-fuzz");
    try {
      Home home = new Home(Map.of("WIREDESK_HOME", folder.toString()));
      int added = new SourcesEditor(home).importAll(feeds).added();
      Catalog catalog = new Catalog(home);
      assertThat(catalog.current().sources())
          .hasSize(added)
          .allMatch(source -> source.url().value().matches("(?is)https?://[^{]*"))
          .allMatch(
              source -> source.backfill() == 0 && source.to().equals(List.of(Destination.DESK)));
      assertThat(read(Opml.write(catalog.subscriptions()).getBytes(UTF_8))).hasSize(added);
    } finally {
      FileSystemUtils.deleteRecursively(folder);
    }
  }

  private static List<Subscription> read(byte[] opml) {
    return Opml.read(new ByteArrayInputStream(opml), Limits.DEFAULT);
  }
}
