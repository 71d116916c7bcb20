package io.wiredesk.work;

import java.util.Map;
import java.util.function.Supplier;

/** A feature's share in the {@code run} command. Parts are taken in their {@code @Order}. */
public interface RunPart {
  /**
   * Called before any stage opens. It may make work due, and note where its counts stand.
   *
   * @return gives this part's fields of the run's report, once every stage is drained
   */
  Supplier<Map<String, Object>> begin();

  /** Whether work that {@link #begin} made due is still left, or in another process's hands. */
  default boolean isUnfinished() {
    return false;
  }
}
