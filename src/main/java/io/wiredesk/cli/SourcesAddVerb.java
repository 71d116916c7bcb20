package io.wiredesk.cli;

import io.wiredesk.config.FeedChooser;
import io.wiredesk.config.Placeholders;
import io.wiredesk.config.SourcesEditor;
import io.wiredesk.fetch.Fetcher;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "add", description = "Find a site's feed and add it to routes/sources.yaml.")
final class SourcesAddVerb extends Verb {
  @Parameters(paramLabel = "URL", description = "The address of a site or of its feed.")
  String url;

  @Option(names = "--id", description = "The source's id. Default: from its address.")
  @Nullable String id;

  @Option(names = "--to", paramLabel = "DESTINATION", description = "Where items go. Repeatable.")
  List<String> to = new ArrayList<>();

  @Option(
      names = "--set",
      paramLabel = "OPTION=VALUE",
      description = "Any source option, as in every=10m. Repeatable.")
  Map<String, String> set = new LinkedHashMap<>();

  @Override
  public Integer call() {
    FeedChooser.Choice choice;
    try (Fetcher fetcher = new Fetcher(home())) {
      choice = new FeedChooser(fetcher, home().limits()).choose(url);
    }
    Map<String, Object> options = new LinkedHashMap<>(set);
    if (id != null) {
      options.put("id", id);
    }
    if (!to.isEmpty()) {
      options.put("to", to.size() == 1 ? to.get(0) : to);
    }
    SourcesEditor.Added added = new SourcesEditor(home()).add(choice.feed(), options);
    if (json) {
      terminal().json(added);
    } else if (added.file() == null) {
      terminal()
          .line(added.url() + " is already the source " + added.id() + ". Nothing was changed.");
    } else {
      terminal().line("Added " + added.url() + " to " + added.file() + " as " + added.id() + ".");
    }
    choice
        .others()
        .forEach(
            other -> terminal().note("The site also has " + Placeholders.NONE.expand(other.url())));
    return 0;
  }
}
