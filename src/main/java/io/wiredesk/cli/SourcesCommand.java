package io.wiredesk.cli;

import picocli.CommandLine.Command;

@Command(
    name = "sources",
    description = "List, add, import, export and reset sources.",
    subcommands = {
      SourcesListVerb.class,
      SourcesAddVerb.class,
      SourcesImportVerb.class,
      SourcesExportVerb.class,
      SourcesResetVerb.class
    })
final class SourcesCommand {}
