package io.wiredesk.cli;

import io.wiredesk.config.Catalog;
import io.wiredesk.config.Opml;
import picocli.CommandLine.Command;

@Command(name = "export", description = "Print the sources as OPML, without their secrets.")
final class SourcesExportVerb extends Verb {
  @Override
  public Integer call() {
    Catalog catalog = new Catalog(home());
    if (json) {
      catalog.subscriptions().forEach(terminal()::json);
    } else {
      terminal().line(Opml.write(catalog.subscriptions()));
    }
    catalog.current().sources().stream()
        .filter(source -> source.url().hidesSomething())
        .forEach(
            source ->
                terminal()
                    .note("The address of " + source.id() + " is written without its secret."));
    return 0;
  }
}
