package io.wiredesk.cli;

import io.wiredesk.base.UsageException;
import io.wiredesk.desk.triage.Corrections;
import io.wiredesk.desk.triage.Decision;
import io.wiredesk.desk.triage.DeskRecord;
import io.wiredesk.desk.triage.Stories;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "decide",
    description = "Confirm or overturn an item's topic decision, or merge or split its story.")
final class ItemsDecideVerb extends Verb {
  @Parameters(index = "0", paramLabel = "ID", description = "The item.")
  long id;

  @Parameters(
      index = "1",
      paramLabel = "DECISION",
      description = "new, update, skip, review, confirm, merge or split.")
  String decision;

  @Option(
      names = {"--of", "--into"},
      paramLabel = "ID",
      description = "For update, skip and merge: an item of the story to join. Default: its match.")
  @Nullable Long other;

  @Option(
      names = "--with",
      paramLabel = "ID",
      split = ",",
      description = "For split: other items of its story that go with it.")
  List<Long> companions = List.of();

  @Option(
      names = {"--by", "--editor"},
      paramLabel = "NAME",
      description = "Who decides. Default: your login name.")
  String editor = System.getProperty("user.name");

  @Override
  public Integer call() {
    DeskRecord lead = decide(decision.strip().toLowerCase(Locale.ROOT));
    if (json) {
      terminal().json(lead);
    } else {
      Decision topic = lead.topic();
      terminal()
          .line(
              "Item "
                  + id
                  + (topic == null ? "" : " is " + topic.label())
                  + ". "
                  + lead.explanation());
    }
    return 0;
  }

  private DeskRecord decide(String word) {
    if (!companions.isEmpty() && !word.equals("split")) {
      throw new UsageException("--with goes with split alone");
    }
    if (other != null && (word.equals("split") || word.equals("confirm"))) {
      throw new UsageException(word + " joins no other story, so it takes neither --of nor --into");
    }
    Stories stories = new Stories(database(), clock(), Stories.queue(database(), clock()));
    Corrections corrections = new Corrections(database(), clock(), stories);
    return switch (word) {
      case "confirm" -> corrections.confirm(id, editor);
      case "split" -> corrections.split(id, companions, editor);
      case "merge" -> corrections.merge(id, other, editor);
      case "new", "update", "skip", "review" ->
          corrections.overturn(id, Decision.of(word), other, editor);
      default ->
          throw new UsageException(
              "'"
                  + decision
                  + "' is no decision: use new, update, skip, review, confirm, merge or split");
    };
  }
}
