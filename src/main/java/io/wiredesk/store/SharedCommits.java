package io.wiredesk.store;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.support.TransactionCallback;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * SQLite has one writer, and each commit waits for the disk. So one thread runs all the work that
 * has queued up, each piece under its own savepoint, and commits once.
 */
final class SharedCommits implements AutoCloseable {
  private static final int MOST_AT_ONCE = 128;

  private final BlockingQueue<Piece> queued = new LinkedBlockingQueue<>();
  private final TransactionTemplate whole;
  private final TransactionTemplate part;
  private final Thread writer = new Thread(this::serve, "database-writer");
  private boolean closed;

  SharedCommits(PlatformTransactionManager manager) {
    whole = new TransactionTemplate(manager);
    part = new TransactionTemplate(manager);
    part.setPropagationBehavior(TransactionDefinition.PROPAGATION_NESTED);
    writer.setDaemon(true);
    writer.start();
  }

  /** Returns once the work is committed. */
  @Nullable Object run(TransactionCallback<?> work) {
    Piece piece = new Piece(work);
    synchronized (this) {
      if (closed) {
        throw new IllegalStateException("the database is closed");
      }
      queued.add(piece);
    }
    try {
      return piece.outcome.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure ? failure : e;
    }
  }

  private void serve() {
    try {
      // Nothing is allocated outside the inner try: a full heap must not end the only writer.
      List<Piece> batch = new ArrayList<>(MOST_AT_ONCE);
      while (true) {
        try {
          batch.add(queued.take());
          queued.drainTo(batch, MOST_AT_ONCE - 1);
          commit(batch);
        } catch (RuntimeException | Error e) {
          batch.forEach(piece -> piece.outcome.completeExceptionally(e));
        }
        batch.clear();
      }
    } catch (InterruptedException e) {
      queued.forEach(
          piece -> piece.outcome.completeExceptionally(new IllegalStateException("closed")));
    }
  }

  private void commit(List<Piece> batch) {
    whole.executeWithoutResult(
        transaction -> {
          if (batch.size() == 1) {
            batch.get(0).result = batch.get(0).work.doInTransaction(transaction);
          } else {
            batch.forEach(this::runUnderSavepoint);
          }
        });
    batch.forEach(piece -> piece.outcome.complete(piece.result));
  }

  /** If SQLite gave up the whole transaction, as on a full disk, the savepoint is gone too. */
  private void runUnderSavepoint(Piece piece) {
    try {
      piece.result = part.execute(piece.work);
    } catch (TransactionException e) {
      throw e;
    } catch (RuntimeException e) {
      if (Faults.isOutage(e)) {
        throw e;
      }
      piece.outcome.completeExceptionally(e);
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    writer.interrupt();
  }

  private static final class Piece {
    final TransactionCallback<?> work;
    final CompletableFuture<@Nullable Object> outcome = new CompletableFuture<>();
    @Nullable Object result;

    Piece(TransactionCallback<?> work) {
      this.work = work;
    }
  }
}
