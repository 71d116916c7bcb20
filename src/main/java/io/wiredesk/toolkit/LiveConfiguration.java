package io.wiredesk.toolkit;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.wiredesk.base.Home;
import io.wiredesk.config.Catalog;
import io.wiredesk.config.Configuration;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The sources files as last saved, for a process that runs no routes and so has no reloader. */
public final class LiveConfiguration implements Supplier<Configuration>, AutoCloseable {
  private record Stamp(File file, long modified, long size) {}

  private final Home home;
  private final Consumer<String> faults;
  private final Catalog catalog;
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private List<Stamp> loaded;

  /** A save that is refused goes to {@code faults}, and the last good version stays. */
  public LiveConfiguration(Home home, Consumer<String> faults) {
    this.home = home;
    this.faults = faults;
    this.loaded = stamps(home);
    this.catalog = new Catalog(home);
  }

  @Override
  public synchronized Configuration get() {
    List<Stamp> saved = stamps(home);
    if (!saved.equals(loaded)) {
      loaded = saved;
      catalog.reload();
      catalog.errors().forEach(fault -> faults.accept("wiredesk: " + fault));
    }
    return catalog.current();
  }

  /** Runs a check of the configuration until this is closed. */
  public void everySecond(Runnable check) {
    Future<?> unused = timer.scheduleWithFixedDelay(check, 1, 1, SECONDS);
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }

  private static List<Stamp> stamps(Home home) {
    return Catalog.files(home).stream()
        .map(Path::toFile)
        .map(file -> new Stamp(file, file.lastModified(), file.length()))
        .toList();
  }
}
