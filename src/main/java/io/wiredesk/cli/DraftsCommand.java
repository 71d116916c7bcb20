package io.wiredesk.cli;

import io.wiredesk.desk.brief.EditableFiles;
import io.wiredesk.desk.draft.Draft;
import io.wiredesk.desk.draft.Export;
import io.wiredesk.desk.draft.Exporter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "drafts",
    description = "List drafts, and export one to a site.",
    subcommands = {DraftsCommand.ListVerb.class, DraftsCommand.ExportVerb.class})
final class DraftsCommand {
  @Command(name = "list", description = "List drafts, newest first.")
  static final class ListVerb extends DeskVerb {
    @Option(
        names = "--status",
        paramLabel = "STATUS",
        description = "saving, saved, failed or exported. Default: all.")
    @Nullable String status;

    @Override
    public Integer call() {
      List<Draft> page = drafts().list(status, null, PAGE);
      if (json) {
        while (!page.isEmpty()) {
          page.forEach(terminal()::json);
          page = drafts().list(status, page.get(page.size() - 1).id(), PAGE);
        }
      } else if (page.isEmpty()) {
        terminal().line("No drafts. Accept a brief to get one: briefs accept ID");
      } else {
        terminal()
            .table(
                List.of("ID", "BRIEF", "STATUS", "FILE"),
                page.stream().map(ListVerb::row).toList());
        if (page.size() == PAGE) {
          terminal().note("These are the newest " + PAGE + ". Get all with --json.");
        }
      }
      return 0;
    }

    private static List<String> row(Draft draft) {
      return List.of(
          draft.id(),
          draft.brief(),
          draft.status(),
          draft.error() == null ? draft.path() : draft.error());
    }
  }

  @Command(
      name = "export",
      description = "Copy a draft into an Astro or Hugo site, under that site's front matter.")
  static final class ExportVerb extends DeskVerb {
    @Parameters(paramLabel = "ID", description = "The draft, or its brief.")
    String id = "";

    @Option(
        names = "--site",
        required = true,
        paramLabel = "NAME",
        description = "astro, hugo, or the name of a file in the home's templates/.")
    String site = "";

    @Option(
        names = "--to",
        required = true,
        paramLabel = "FOLDER",
        description = "The site's content folder.")
    Path folder = Path.of("");

    @Option(
        names = "--date",
        paramLabel = "DATE",
        description = "The article's date, such as 2026-10-01. Required.")
    @Nullable String date;

    @Option(
        names = "--slug",
        paramLabel = "NAME",
        description = "The file's name without .md. Default: from the title.")
    @Nullable String slug;

    @Option(
        names = "--set",
        paramLabel = "FIELD=VALUE",
        description = "A value for the template. Write a list as tags=[a, b].")
    Map<String, String> fields = new LinkedHashMap<>();

    @Option(
        names = "--yes",
        description = "Write the file, knowing that the site's next build may publish it.")
    boolean confirmed;

    @Mixin Editor editor = new Editor();

    @Override
    public Integer call() {
      Export order = new Export(site, folder, date, slug, fields, confirmed);
      Draft draft =
          new Exporter(
                  drafts(), new EditableFiles(home()), typed -> typed.toAbsolutePath().normalize())
              .export(id, order, editor.name);
      if (json) {
        terminal().json(draft);
      } else {
        terminal().line("Wrote " + draft.exportedTo());
      }
      terminal().note(order.warning());
      return 0;
    }
  }
}
