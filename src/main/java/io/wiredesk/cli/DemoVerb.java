package io.wiredesk.cli;

import io.wiredesk.app.Wiredesk;
import io.wiredesk.inbox.Items;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "demo", description = "Run the sample feeds in a home of their own.")
final class DemoVerb extends RunVerb {
  @Parameters(paramLabel = "FOLDER", arity = "0..1", description = "Default: demo")
  Path folder = Path.of("demo");

  @Override
  public Integer call() throws InterruptedException {
    main().moveHomeTo(folder);
    new StarterHome(home()).withSamples();
    return super.call();
  }

  @Override
  void explain(Wiredesk wiredesk, JsonNode report) {
    terminal().line("");
    ItemsListVerb.print(
        terminal(), wiredesk.bean(Items.class).list(new Items.Query(null, null, null), null, 20));
    terminal()
        .line(
            """

            Next, with wiredesk standing for java -jar and the path of its jar:
              export WIREDESK_HOME=%s
              wiredesk items show 1        why an item did or did not fire
              wiredesk briefs list         then: briefs show ID, and briefs accept ID for a draft
              wiredesk sources add URL     a real feed, or a site that has one
              wiredesk serve               keep polling, with the console at http://localhost:8080"""
                .formatted(home().root()));
  }
}
