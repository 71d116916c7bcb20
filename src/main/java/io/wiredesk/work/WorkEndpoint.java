package io.wiredesk.work;

import java.time.Duration;
import org.apache.camel.Consumer;
import org.apache.camel.Processor;
import org.apache.camel.Producer;
import org.apache.camel.support.DefaultEndpoint;

/** {@code work:NAME}: hands each due row of a queue to a route, as a {@link Job}. */
public final class WorkEndpoint extends DefaultEndpoint {
  final WorkQueue queue;
  final Stages stages;
  private int concurrency = 1;
  private int perGroup = Integer.MAX_VALUE;
  private int batch = 8;
  private int attempts = Integer.MAX_VALUE;
  private Duration retryDelay = Duration.ofSeconds(5);
  private Duration maxRetryDelay = Duration.ofHours(1);

  WorkEndpoint(String uri, Stages stages, WorkQueue queue) {
    super(uri, stages);
    this.stages = stages;
    this.queue = queue;
  }

  /** Jobs that run at once on this node. */
  public void setConcurrency(int concurrency) {
    this.concurrency = atLeastOne("concurrency", concurrency);
  }

  /** Jobs of one group, such as a host or a destination, that run at once. */
  public void setPerGroup(int perGroup) {
    this.perGroup = atLeastOne("perGroup", perGroup);
  }

  /** Rows claimed at once, for each group. */
  public void setBatch(int batch) {
    this.batch = atLeastOne("batch", batch);
  }

  /** Failures in a row after which a row is parked. Unset, it is retried for ever. */
  public void setAttempts(int attempts) {
    this.attempts = atLeastOne("attempts", attempts);
  }

  /** The wait after a first failure. It doubles with each further one. */
  public void setRetryDelay(Duration retryDelay) {
    this.retryDelay = retryDelay;
  }

  public void setMaxRetryDelay(Duration maxRetryDelay) {
    this.maxRetryDelay = maxRetryDelay;
  }

  Dispatcher.Capacity capacity() {
    return new Dispatcher.Capacity(concurrency, Math.min(perGroup, concurrency), batch);
  }

  boolean parksAfter(int failures) {
    return failures >= attempts;
  }

  Backoff backoff() {
    return new Backoff(retryDelay, maxRetryDelay);
  }

  @Override
  public Consumer createConsumer(Processor processor) throws Exception {
    WorkConsumer consumer = new WorkConsumer(this, processor);
    configureConsumer(consumer);
    return consumer;
  }

  @Override
  public Producer createProducer() {
    throw new UnsupportedOperationException("work: can only start a route, as in from: work:NAME");
  }

  @Override
  public boolean isRemote() {
    return false;
  }

  private static int atLeastOne(String name, int value) {
    if (value < 1) {
      throw new IllegalArgumentException(name + " must be at least 1");
    }
    return value;
  }
}
