package io.wiredesk.cli;

import picocli.CommandLine.Command;

@Command(
    name = "items",
    description = "List, explain and replay items, and overturn topic decisions.",
    subcommands = {
      ItemsListVerb.class,
      ItemsShowVerb.class,
      ItemsReplayVerb.class,
      ItemsDecideVerb.class
    })
final class ItemsCommand {}
