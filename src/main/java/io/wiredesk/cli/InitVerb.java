package io.wiredesk.cli;

import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "init",
    description = "Write a starter home, with sample feeds that need no network.")
final class InitVerb extends Verb {
  @Option(
      names = "--routes",
      description = "Add the shipped routes, examples, prompts and templates, to edit.")
  boolean routes;

  @Override
  public Integer call() {
    StarterHome starter = new StarterHome(home()).withSamples();
    if (routes) {
      starter.withRoutes();
    }
    if (json) {
      terminal().json(Map.of("home", home().root().toString(), "written", starter.written()));
    } else {
      starter.written().forEach(file -> terminal().line("wrote " + file));
      terminal().line("The home is " + home().root() + ". Next: wiredesk run");
    }
    return 0;
  }
}
