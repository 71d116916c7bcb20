package io.wiredesk.cli;

import io.wiredesk.desk.brief.Brief;
import io.wiredesk.desk.brief.Briefs;
import io.wiredesk.desk.brief.Review;
import io.wiredesk.desk.draft.Drafts;
import io.wiredesk.desk.triage.Stories;
import java.util.Map;
import picocli.CommandLine.Option;

/** A command on briefs or drafts. */
abstract class DeskVerb extends Verb {
  /** Who acts, for the audit trail. */
  static final class Editor {
    @Option(
        names = "--editor",
        paramLabel = "NAME",
        description = "Your name in the audit trail. Default: your login.")
    String name = System.getProperty("user.name");
  }

  static final int PAGE = 200;

  final Briefs briefs() {
    return new Briefs(database().sql());
  }

  final Drafts drafts() {
    return new Drafts(database(), clock(), home().drafts());
  }

  final Review review() {
    return new Review(
        database(), clock(), Stories.queue(database(), clock()), Drafts.queue(database(), clock()));
  }

  final Map<String, Object> lineOf(Brief brief) {
    return drafts().lineOf(brief);
  }

  /** Prints the brief's JSON line or, for a person, this sentence. */
  final void report(Brief brief, String sentence) {
    if (json) {
      terminal().json(lineOf(brief));
    } else {
      terminal().line(sentence);
    }
  }
}
