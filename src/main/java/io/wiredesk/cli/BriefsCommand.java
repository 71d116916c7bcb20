package io.wiredesk.cli;

import io.wiredesk.desk.brief.Brief;
import io.wiredesk.desk.brief.Briefs;
import io.wiredesk.desk.brief.History;
import io.wiredesk.desk.brief.Status;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "briefs",
    description = "Read briefs, and accept, revise or reject them.",
    subcommands = {
      BriefsCommand.ListVerb.class,
      BriefsCommand.Show.class,
      BriefsAcceptVerb.class,
      BriefsReviseVerb.class,
      BriefsCommand.Reject.class,
      BriefsCommand.Restore.class
    })
final class BriefsCommand {
  /** A decision on one version of a brief. */
  abstract static class Decision extends DeskVerb {
    @Parameters(index = "0", paramLabel = "ID", description = "The brief.")
    String id = "";

    @Option(
        names = "--if-version",
        paramLabel = "N",
        description = "The version that you read. If there is a newer one, nothing changes.")
    @Nullable Integer version;

    @Mixin Editor editor = new Editor();
  }

  @Command(
      name = "list",
      description = "List briefs, those with most sources and the latest news first.")
  static final class ListVerb extends DeskVerb {
    @Option(
        names = "--status",
        split = ",",
        paramLabel = "STATUS",
        description = "ready, review, failed, accepted, rejected or archived. Default: all.")
    List<String> statuses = List.of();

    @Override
    public Integer call() {
      List<Status> wanted =
          statuses.isEmpty()
              ? List.of(Status.values())
              : statuses.stream().map(Status::of).toList();
      Briefs.Listing page = briefs().list(wanted, null, PAGE);
      if (json) {
        page.briefs().forEach(brief -> terminal().json(lineOf(brief)));
        while (page.next() != null) {
          page = briefs().list(wanted, page.next(), PAGE);
          page.briefs().forEach(brief -> terminal().json(lineOf(brief)));
        }
      } else if (page.briefs().isEmpty()) {
        terminal().line("No briefs. They come from sources whose items go to the desk.");
      } else {
        terminal()
            .table(
                List.of("ID", "STATUS", "VERSION", "FACTS", "SOURCES", "TITLE"),
                page.briefs().stream().map(ListVerb::row).toList());
        if (page.next() != null) {
          terminal()
              .note(
                  "These are the first "
                      + PAGE
                      + ". Narrow them with --status, or get all with --json.");
        }
      }
      return 0;
    }

    private static List<String> row(Brief brief) {
      return List.of(
          brief.id(),
          brief.status() + (brief.flag() == null ? "" : ", flagged"),
          String.valueOf(brief.version()),
          String.valueOf(brief.content().facts().size()),
          String.valueOf(brief.sources()),
          brief.content().title());
    }
  }

  @Command(name = "show", description = "Show a brief with its citations and audit trail.")
  static final class Show extends DeskVerb {
    @Parameters(paramLabel = "ID", description = "The brief.")
    String id = "";

    @Override
    public Integer call() {
      Brief brief = briefs().get(id);
      History history = briefs().history(id);
      if (json) {
        Map<String, Object> line = lineOf(brief);
        line.put("versions", history.versions());
        line.put("events", history.events());
        terminal().json(line);
      } else {
        terminal().line(BriefText.of(brief, history));
      }
      return 0;
    }
  }

  @Command(name = "reject", description = "Reject a brief. Only new facts reopen its story.")
  static final class Reject extends Decision {
    @Option(
        names = {"--reason", "--note"},
        paramLabel = "TEXT",
        description = "Why, for the audit trail.")
    @Nullable String reason;

    @Override
    public Integer call() {
      report(review().reject(id, version, editor.name, reason), "Rejected " + id + ".");
      return 0;
    }
  }

  @Command(name = "restore", description = "Bring a rejected or archived brief back to the queue.")
  static final class Restore extends Decision {
    @Override
    public Integer call() {
      Brief brief = review().restore(id, version, editor.name);
      report(brief, id + " is back in the queue, as " + brief.status() + ".");
      return 0;
    }
  }
}
