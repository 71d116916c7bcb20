package io.wiredesk.camel.reload;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.wiredesk.base.Daemons;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs an action when files have changed and come to rest, so that a save in progress is not read.
 * It polls, since file events do not cross container mounts or follow swapped links.
 */
final class FolderWatch implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(FolderWatch.class);
  private static final long PERIOD_MILLIS = 400;

  private final Supplier<List<Path>> files;
  private final Runnable action;
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(Daemons.named("reload"));
  private int looksToSkip;
  private @Nullable List<String> lastSeen;
  // Unknown at first, so a save made during start-up is not missed.
  private @Nullable List<String> actedOn;

  FolderWatch(Supplier<List<Path>> files, Runnable action) {
    this.files = files;
    this.action = action;
  }

  void start() {
    Future<?> unused =
        timer.scheduleWithFixedDelay(this::look, PERIOD_MILLIS, PERIOD_MILLIS, MILLISECONDS);
  }

  private void look() {
    if (looksToSkip > 0) {
      looksToSkip--;
      return;
    }
    try {
      List<String> seen = files.get().stream().map(FolderWatch::stamp).toList();
      boolean settled = seen.equals(lastSeen);
      lastSeen = seen;
      if (settled && !seen.equals(actedOn)) {
        action.run();
        actedOn = seen;
      }
    } catch (RuntimeException | LinkageError | StackOverflowError e) {
      // An escape would end the watch for good.
      LOG.error("Could not reload the routes folder; trying again shortly", e);
      looksToSkip = 25;
    }
  }

  private static String stamp(Path file) {
    try {
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      return file
          + " "
          + facts.lastModifiedTime()
          + " "
          + facts.size()
          + " "
          + facts.fileKey()
          + " "
          + Files.isReadable(file);
    } catch (IOException e) {
      return e.toString();
    }
  }

  /** Lets a reload in progress finish, so that no route is left half replaced. */
  @Override
  public void close() {
    timer.shutdown();
    try {
      if (!timer.awaitTermination(10, SECONDS)) {
        timer.shutdownNow();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
