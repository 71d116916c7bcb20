package io.wiredesk.cli;

import io.wiredesk.ops.backup.Backups;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "backup",
    description = "Save the database, settings, routes and drafts in one file, also while serving.")
final class BackupVerb extends Verb {
  @Parameters(paramLabel = "FILE", description = "The zip file to write.")
  Path file;

  @Option(names = "--replace", description = "Replace the file if it exists.")
  boolean replace;

  @Override
  public Integer call() {
    Backups.Copied copied = new Backups(home(), database()).backUp(file.toAbsolutePath(), replace);
    if (json) {
      terminal().json(copied);
    } else {
      terminal()
          .line(
              "Saved %d items and %d files in %s".formatted(copied.items(), copied.files(), file));
    }
    return 0;
  }
}
