package io.wiredesk.config;

import io.wiredesk.base.UsageException;
import io.wiredesk.config.SourcesFile.Placed;
import io.wiredesk.config.SourcesFile.Source;
import io.wiredesk.config.SourcesFile.Target;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Joins sources files into one configuration, and finds the faults that lie between them. */
final class Linker {
  private final Map<String, Destination> destinations = new LinkedHashMap<>();
  private final Map<String, Place> declared = new LinkedHashMap<>();

  private Linker() {
    destinations.put(Destination.DESK.name(), Destination.DESK);
  }

  /** Throws a {@link FileFault.Refusal} at the first fault, one that the check finds too. */
  static Configuration link(Collection<SourcesFile> files, Consumer<Destination> check) {
    Linker linker = new Linker();
    files.forEach(file -> file.destinations().forEach(linker::declare));
    List<SourceSpec> sources = linker.sources(files);
    List<Destination> alertsTo =
        linker.resolve(files.stream().flatMap(file -> file.alertsTo().stream()).toList());
    linker.check(check);
    return new Configuration(
        sources, Collections.unmodifiableMap(linker.destinations), alertsTo, toolkit(files));
  }

  private void declare(Placed<Destination> destination) {
    String name = destination.value().name();
    if (destinations.putIfAbsent(name, destination.value()) != null) {
      String owner = declared.containsKey(name) ? "at " + declared.get(name) : "by wiredesk";
      throw destination
          .place()
          .refuse("the destination " + name + " is already declared " + owner + ". Rename it");
    }
    declared.put(name, destination.place());
  }

  private List<SourceSpec> sources(Collection<SourcesFile> files) {
    List<SourceSpec> sources = new ArrayList<>();
    Map<String, Source> byId = new HashMap<>();
    for (SourcesFile file : files) {
      for (Source source : file.sources()) {
        Source first = byId.putIfAbsent(source.spec().id(), source);
        if (first != null) {
          String clash =
              first.spec().url().equals(source.spec().url())
                  ? "this feed is already listed at %2$s as %1$s. Remove one, or give each its own id"
                  : "the id %s is already used at %s. Give each source its own id";
          throw source.place().refuse(clash.formatted(source.spec().id(), first.place()));
        }
        sources.add(source.spec().sendingTo(resolve(source.to())));
      }
    }
    return List.copyOf(sources);
  }

  private List<Destination> resolve(List<Target> targets) {
    return targets.stream().map(this::resolve).distinct().toList();
  }

  private Destination resolve(Target target) {
    Destination inline = target.inline();
    if (inline != null && inline.uri().equals(Destination.DESK.uri())) {
      return Destination.DESK;
    }
    if (inline != null && destinations.putIfAbsent(target.name(), inline) == null) {
      declared.put(target.name(), target.place());
    }
    Destination known = destinations.get(target.name());
    if (known == null) {
      throw target
          .place()
          .refuse(
              "to: there is no destination \"%s\" under destinations. %s"
                  .formatted(target.name(), new Names(destinations.keySet()).hint(target.name())));
    }
    if (inline != null && !inline.equals(known)) {
      throw target
          .place()
          .refuse(
              "to: %s differs from the one at %s only in a secret. Name both under destinations"
                  .formatted(target.name(), declared.get(target.name())));
    }
    return known;
  }

  private void check(Consumer<Destination> check) {
    destinations.forEach(
        (name, destination) -> {
          Place place = declared.get(name);
          if (place != null) {
            try {
              check.accept(destination);
            } catch (UsageException e) {
              throw place.refuse("destination " + name + ": " + e.getMessage());
            }
          }
        });
  }

  private static ToolkitSpec toolkit(Collection<SourcesFile> files) {
    Placed<ToolkitSpec> found = null;
    for (SourcesFile file : files) {
      Placed<ToolkitSpec> toolkit = file.toolkit();
      if (toolkit != null) {
        if (found != null) {
          throw toolkit
              .place()
              .refuse("the toolkit is already set at " + found.place() + ". Keep one");
        }
        found = toolkit;
      }
    }
    return found == null ? ToolkitSpec.DEFAULT : found.value();
  }
}
