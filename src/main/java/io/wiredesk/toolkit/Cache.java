package io.wiredesk.toolkit;

import io.wiredesk.fetch.Fetcher;
import io.wiredesk.fetch.Request;
import io.wiredesk.fetch.Response;
import io.wiredesk.fetch.Validators;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what was made of recent replies, up to a number of bytes. The server is asked every time,
 * so nothing stale is given and the address rules of the moment apply.
 */
final class Cache<T> {
  private static final long ENTRY_BYTES = 1024;

  private record Entry<T>(Validators validators, long digest, String url, T value, long bytes) {}

  private final Fetcher fetcher;
  private final long capacity;
  private final ToLongFunction<T> bytesOf;
  // Bounds the memory that many calls at once take for parsing.
  private final Semaphore readers = new Semaphore(2);
  private final Map<Object, Entry<T>> leastRecentFirst = new LinkedHashMap<>(16, 0.75f, true);
  private long held;

  Cache(Fetcher fetcher, long capacity, ToLongFunction<T> bytesOf) {
    this.fetcher = fetcher;
    this.capacity = capacity;
    this.bytesOf = bytesOf;
  }

  /** {@code settings} stands for all else that the reader's result depends on. */
  T get(Request request, Object settings, Function<Response, T> reader) {
    Object key = List.of(request.url(), settings);
    Entry<T> known = find(key);
    try (Response response =
        fetcher.fetch(known == null ? request : request.ifChangedFrom(known.validators()))) {
      if (known != null && response.notModified()) {
        return known.value();
      }
      T value =
          known != null && known.digest() == response.digest() && known.url().equals(response.url())
              ? known.value()
              : read(response, reader);
      long bytes = ENTRY_BYTES + 2L * request.url().value().length() + bytesOf.applyAsLong(value);
      keep(
          key, new Entry<>(response.validators(), response.digest(), response.url(), value, bytes));
      return value;
    }
  }

  private T read(Response response, Function<Response, T> reader) {
    readers.acquireUninterruptibly();
    try {
      return reader.apply(response);
    } finally {
      readers.release();
    }
  }

  private synchronized @Nullable Entry<T> find(Object key) {
    return leastRecentFirst.get(key);
  }

  private synchronized void keep(Object key, Entry<T> entry) {
    Entry<T> replaced = leastRecentFirst.remove(key);
    held -= replaced == null ? 0 : replaced.bytes();
    if (entry.bytes() > capacity) {
      return;
    }
    leastRecentFirst.put(key, entry);
    held += entry.bytes();
    for (Iterator<Entry<T>> oldest = leastRecentFirst.values().iterator(); held > capacity; ) {
      held -= oldest.next().bytes();
      oldest.remove();
    }
  }
}
