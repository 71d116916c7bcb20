package io.wiredesk.desk.brief;

import io.wiredesk.desk.evidence.Dossier;
import io.wiredesk.desk.evidence.Fact;
import io.wiredesk.desk.evidence.Lead;
import io.wiredesk.desk.evidence.Reading;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A story's evidence beside its latest brief, and what follows from the two.
 *
 * @param latest null for a story that has no brief yet
 */
public record Assignment(Dossier dossier, @Nullable Brief latest) {
  /** Whether a brief, or a new version of one, should be written. */
  public boolean isDue() {
    if (dossier.readings().isEmpty()) {
      return false;
    }
    if (latest == null) {
      return true;
    }
    return switch (latest.status()) {
      case ACCEPTED ->
          newLeads().stream().anyMatch(lead -> !lead.inDoubt() || !newFacts().isEmpty());
      case REJECTED -> !newFacts().isEmpty();
      case ARCHIVED -> !latest.covered().containsAll(dossier.keys());
      case READY, REVIEW, FAILED -> latest.rewrite() || !latest.covered().equals(dossier.keys());
    };
  }

  /** Whether an editor moved every item away from a story whose brief still waits. */
  public boolean isAbandoned() {
    return dossier.readings().isEmpty() && latest != null && Status.OPEN.contains(latest.status());
  }

  /** Whether its open brief was written from these very quotes, as when only a copy arrived. */
  boolean bringsNoQuote() {
    return latest != null
        && Status.OPEN.contains(latest.status())
        && !latest.rewrite()
        && dossier.keys().containsAll(latest.covered())
        && dossier.facts().equals(dossier.within(latest.covered()).facts());
  }

  /** The brief that gets a new version, or null if a new brief is written. */
  @Nullable Brief revised() {
    return followsAcceptance() ? null : latest;
  }

  boolean followsAcceptance() {
    return latest != null && latest.status() == Status.ACCEPTED;
  }

  int ordinal() {
    return latest == null ? 1 : latest.ordinal() + (revised() == null ? 1 : 0);
  }

  String briefId() {
    return Ids.of("brf", dossier.story().id() + "#" + ordinal());
  }

  /** The leads that the latest brief did not know, repeats aside. */
  List<Lead> newLeads() {
    return latest == null
        ? List.of()
        : dossier.readings().stream()
            .map(Reading::lead)
            .filter(lead -> !lead.isRepeat() && !latest.covers(lead.id()))
            .toList();
  }

  /** What the latest brief lacks or, for a first brief, what the story's updates add. */
  List<Fact> newFacts() {
    if (latest != null) {
      return dossier.factsBeyond(latest.covered(), latest.content().evidence());
    }
    List<String> opening =
        dossier.readings().stream()
            .filter(reading -> !reading.lead().isUpdate())
            .map(Reading::key)
            .toList();
    return opening.isEmpty() || opening.size() == dossier.readings().size()
        ? List.of()
        : dossier.factsBeyond(opening, List.of());
  }

  @Nullable String note() {
    Brief revised = revised();
    return revised == null ? null : revised.note();
  }
}
