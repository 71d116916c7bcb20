package io.wiredesk.desk.brief;

import io.wiredesk.desk.evidence.Availability;
import io.wiredesk.desk.evidence.Fact;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Evidence as a model gets it: numbered, and without addresses, so that it can cite only by id. */
public record Exhibits(List<Fact> facts) {
  /** One quote. {@code recent} marks what an earlier version did not have. */
  public record Exhibit(
      String id,
      String quote,
      List<String> limits,
      @Nullable Availability availability,
      String page,
      boolean primary,
      boolean recent) {}

  public List<Exhibit> marking(List<Fact> recent) {
    return IntStream.range(0, facts.size()).mapToObj(index -> exhibit(index, recent)).toList();
  }

  public Optional<Fact> find(String id) {
    return IntStream.range(0, facts.size())
        .filter(index -> idOf(index).equalsIgnoreCase(id.strip()))
        .mapToObj(facts::get)
        .findFirst();
  }

  private Exhibit exhibit(int index, List<Fact> recent) {
    Fact fact = facts.get(index);
    boolean isRecent = recent.stream().anyMatch(other -> other.quote().equals(fact.quote()));
    return new Exhibit(
        idOf(index),
        fact.quote(),
        fact.limits(),
        fact.availability(),
        fact.page(),
        fact.primary(),
        isRecent);
  }

  private static String idOf(int index) {
    return "E" + (index + 1);
  }
}
