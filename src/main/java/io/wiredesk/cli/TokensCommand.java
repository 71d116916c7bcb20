package io.wiredesk.cli;

import io.wiredesk.web.Role;
import io.wiredesk.web.Tokens;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "tokens",
    description = "Create, list and revoke the tokens for the console, the API and MCP.",
    subcommands = {
      TokensCommand.Create.class,
      TokensCommand.ListAll.class,
      TokensCommand.Revoke.class
    })
final class TokensCommand {
  private abstract static class TokensVerb extends Verb {
    final Tokens tokens() {
      return new Tokens(database(), clock());
    }
  }

  @Command(name = "create", description = "Print a new token. It cannot be shown again.")
  static final class Create extends TokensVerb {
    @Parameters(paramLabel = "NAME", description = "Whose it is. Decisions are recorded under it.")
    String name;

    @Option(names = "--role", required = true, description = "engineer, editor or tool.")
    String role = "";

    @Override
    public Integer call() {
      Tokens.Created created = tokens().create(name, Role.named(role));
      if (json) {
        terminal().json(created);
      } else {
        terminal().line(created.token());
        terminal().note("Keep this " + created.role() + " token now: it cannot be shown again.");
      }
      return 0;
    }
  }

  @Command(name = "list", description = "List the tokens that work.")
  static final class ListAll extends TokensVerb {
    @Override
    public Integer call() {
      List<Tokens.Token> all = tokens().list();
      if (json) {
        all.forEach(terminal()::json);
      } else {
        terminal()
            .table(
                List.of("NAME", "ROLE", "CREATED"),
                all.stream()
                    .map(token -> List.of(token.name(), token.role().toString(), token.createdAt()))
                    .toList());
      }
      return 0;
    }
  }

  @Command(name = "revoke", description = "End a token and its sessions.")
  static final class Revoke extends TokensVerb {
    @Parameters(paramLabel = "NAME", description = "As tokens list shows it.")
    String name;

    @Override
    public Integer call() {
      tokens().revoke(name);
      if (json) {
        terminal().json(Map.of("revoked", name));
      } else {
        terminal().line("Revoked " + name + ".");
      }
      return 0;
    }
  }
}
