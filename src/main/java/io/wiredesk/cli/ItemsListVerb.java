package io.wiredesk.cli;

import static java.util.Objects.requireNonNullElse;

import io.wiredesk.base.UsageException;
import io.wiredesk.inbox.ItemLine;
import io.wiredesk.inbox.ItemStatus;
import io.wiredesk.inbox.Items;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "list", description = "List stored items, the newest first.")
final class ItemsListVerb extends Verb {
  private static final int PAGE = 1000;
  private static final int FOR_A_PERSON = 50;

  @Option(names = "--source", paramLabel = "ID", description = "Only this source's.")
  @Nullable String source;

  @Option(names = "--status", description = "One of: ${COMPLETION-CANDIDATES}.")
  @Nullable ItemStatus status;

  @Option(
      names = "--search",
      paramLabel = "TEXT",
      description = "Only those with this in the title.")
  @Nullable String search;

  @Option(names = "--limit", paramLabel = "N", description = "Default: 50, or with --json all.")
  @Nullable Integer limit;

  @Override
  public Integer call() {
    int most = requireNonNullElse(limit, json ? Integer.MAX_VALUE : FOR_A_PERSON);
    if (most < 1) {
      throw new UsageException("--limit must be at least 1");
    }
    Items items = new Items(database(), deliveries());
    Items.Query query = new Items.Query(source, status, search);
    if (!json) {
      List<ItemLine> lines = items.list(query, null, most);
      print(terminal(), lines);
      if (limit == null && lines.size() == most) {
        terminal().note("These are the newest " + most + ". For more, use --limit or --json.");
      }
      return 0;
    }
    List<ItemLine> page = items.list(query, null, Math.min(most, PAGE));
    while (!page.isEmpty()) {
      page.forEach(terminal()::json);
      most -= page.size();
      page = items.list(query, page.get(page.size() - 1).id(), Math.min(most, PAGE));
    }
    return 0;
  }

  static void print(Terminal terminal, List<ItemLine> lines) {
    if (lines.isEmpty()) {
      terminal.line("No items.");
      return;
    }
    terminal.table(
        List.of("ID", "SOURCE", "STATUS", "TOPIC", "TITLE"),
        lines.stream()
            .map(
                line ->
                    List.of(
                        String.valueOf(line.id()),
                        line.source(),
                        line.status().toString(),
                        requireNonNullElse(line.topic(), "-"),
                        requireNonNullElse(line.title(), requireNonNullElse(line.link(), ""))))
            .toList());
  }
}
