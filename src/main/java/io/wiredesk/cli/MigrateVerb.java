package io.wiredesk.cli;

import io.wiredesk.ops.backup.Backups;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "migrate",
    description = "Copy the database into an empty one, such as PostgreSQL. Stop wiredesk first.")
final class MigrateVerb extends Verb {
  @Option(
      names = "--to",
      required = true,
      paramLabel = "JDBC_URL",
      description = "Such as jdbc:postgresql://localhost/wiredesk?user=wiredesk&password=SECRET")
  String url = "";

  @Override
  public Integer call() {
    Backups.Copied copied = new Backups(home(), database()).migrate(url.strip());
    if (json) {
      terminal().json(copied);
    } else {
      terminal().line("Copied %d items, in %d rows.".formatted(copied.items(), copied.rows()));
      terminal().line("Set WIREDESK_DB to the new database before you start wiredesk again.");
    }
    return 0;
  }
}
