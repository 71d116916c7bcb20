package io.wiredesk.cli;

import picocli.CommandLine.Command;

@Command(
    name = "sources",
    description = "List, add, import and export sources.",
    subcommands = {SourcesAddVerb.class, SourcesImportVerb.class, SourcesExportVerb.class})
final class SourcesCommand {}
