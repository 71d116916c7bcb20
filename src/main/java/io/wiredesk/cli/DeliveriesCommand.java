package io.wiredesk.cli;

import picocli.CommandLine.Command;

@Command(
    name = "deliveries",
    description = "List and replay waiting and dead deliveries.",
    subcommands = {DeliveriesListVerb.class, DeliveriesReplayVerb.class})
final class DeliveriesCommand {}
