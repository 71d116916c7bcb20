package io.wiredesk.web.api;

import io.wiredesk.base.UsageException;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One page of a list.
 *
 * @param next pass it as {@code after} for the following page; absent on the last
 */
record Page<T>(List<T> items, @Nullable String next) {
  static final String USUAL_SIZE = "50";
  private static final int LARGEST = 500;

  /** {@code rows} is asked for one row more than fits, to learn whether another page follows. */
  static <T> Page<T> of(int limit, IntFunction<List<T>> rows, Function<T, Object> key) {
    List<T> found = rows.apply(checked(limit) + 1);
    return found.size() <= limit
        ? new Page<>(found, null)
        : new Page<>(found.subList(0, limit), key.apply(found.get(limit - 1)).toString());
  }

  static int checked(int limit) {
    if (limit < 1 || limit > LARGEST) {
      throw new UsageException("limit must be between 1 and " + LARGEST);
    }
    return limit;
  }
}
