package io.wiredesk.cli;

import io.wiredesk.base.InputException;
import io.wiredesk.config.Opml;
import io.wiredesk.config.SourcesEditor;
import io.wiredesk.config.Subscription;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Add the feeds of an OPML file, with backfill: none.")
final class SourcesImportVerb extends Verb {
  @Parameters(paramLabel = "FILE", description = "A feed reader's export, or - for standard input.")
  String file;

  @Override
  public Integer call() {
    SourcesEditor.Imported result = new SourcesEditor(home()).importAll(read());
    result
        .refused()
        .forEach(url -> terminal().note("Left out " + url + ": not an http(s) address."));
    String summary =
        result.file() == null
            ? "Nothing was imported: no feed is new."
            : "Imported %d feeds into %s with backfill: none, so only posts that appear after the first poll are sent."
                .formatted(result.added(), result.file());
    if (json) {
      terminal().json(result);
      terminal().note(summary);
    } else {
      terminal()
          .line(summary + (result.known() == 0 ? "" : " Already listed: " + result.known() + "."));
    }
    return result.refused().isEmpty() ? 0 : 1;
  }

  private List<Subscription> read() {
    try (InputStream in =
        file.equals("-") ? terminal().in() : Files.newInputStream(Path.of(file))) {
      return Opml.read(in, home().limits());
    } catch (NoSuchFileException e) {
      throw new InputException(file + ": there is no such file", e);
    } catch (IOException | InputException e) {
      throw new InputException(file + ": " + e.getMessage(), e);
    }
  }
}
