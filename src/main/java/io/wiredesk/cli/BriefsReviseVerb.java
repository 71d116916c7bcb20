package io.wiredesk.cli;

import io.wiredesk.app.Wiredesk;
import io.wiredesk.base.UsageException;
import io.wiredesk.desk.brief.Brief;
import io.wiredesk.desk.brief.Revision;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "revise",
    description = "Make a new version of a brief, from a note or with your own words.")
final class BriefsReviseVerb extends BriefsCommand.Decision {
  @Option(
      names = "--note",
      paramLabel = "TEXT",
      description = "What the desk should do differently.")
  @Nullable String note;

  @Option(names = "--title", paramLabel = "TEXT", description = "Another title.")
  @Nullable String title;

  @Option(
      names = "--text",
      paramLabel = "MARKDOWN",
      description = "Your own text, which opens the draft.")
  @Nullable String text;

  @Option(names = "--file", paramLabel = "FILE", description = "The same, from a file.")
  @Nullable Path file;

  @Override
  public Integer call() throws InterruptedException {
    Revision revision = new Revision(note, title, ownText());
    review().revise(id, version, editor.name, revision);
    if (revision.note() != null) {
      try (Wiredesk wiredesk = Wiredesk.stagesOnly(home(), clock())) {
        wiredesk.drain("stories");
      }
    }
    Brief brief = briefs().get(id);
    report(brief, id + " is at version " + brief.version() + ". Read it with: briefs show " + id);
    return 0;
  }

  private @Nullable String ownText() {
    if (file == null) {
      return text;
    }
    if (text != null) {
      throw new UsageException("give --text or --file, not both");
    }
    try {
      return Files.readString(file).replace("\uFEFF", "").replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UsageException("cannot read " + file + " as UTF-8 text: " + e, e);
    }
  }
}
