package io.wiredesk.cli;

import io.wiredesk.desk.triage.Corrections;
import io.wiredesk.desk.triage.Decision;
import io.wiredesk.desk.triage.DeskRecord;
import io.wiredesk.desk.triage.Stories;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

  @Mixin DeskVerb.Editor editor = new DeskVerb.Editor();

  @Override
  public Integer call() {
    Stories stories = new Stories(database(), clock(), Stories.queue(database(), clock()));
    Corrections corrections = new Corrections(database(), clock(), stories);
    DeskRecord lead = corrections.decide(id, decision, other, companions, editor.name);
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
}
