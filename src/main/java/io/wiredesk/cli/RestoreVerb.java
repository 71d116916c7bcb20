package io.wiredesk.cli;

import io.wiredesk.ops.backup.Backups;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "restore", description = "Load a backup into this home. Stop every node first.")
final class RestoreVerb extends Verb {
  @Parameters(paramLabel = "FILE", description = "A file that backup wrote.")
  Path file;

  @Option(names = "--replace", description = "Give up what the database holds now.")
  boolean replace;

  @Override
  public Integer call() {
    Backups.Copied copied = new Backups(home(), database()).restore(file.toAbsolutePath(), replace);
    if (json) {
      terminal().json(copied);
    } else {
      copied
          .kept()
          .forEach(name -> terminal().line("kept " + name + ", which differs from the backup"));
      terminal().line("Restored %d items and %d files.".formatted(copied.items(), copied.files()));
    }
    return 0;
  }
}
