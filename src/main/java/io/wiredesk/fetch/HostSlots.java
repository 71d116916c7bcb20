package io.wiredesk.fetch;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;

/** Lets two requests at a time go to each host, first come first served. */
final class HostSlots {
  private final Map<String, Host> busy = new HashMap<>();

  /** Waits for a turn, which the caller must release. */
  Host take(String name) throws InterruptedException {
    Host host;
    synchronized (this) {
      host = busy.computeIfAbsent(name, Host::new);
      host.users++;
    }
    try {
      host.slots.acquire();
      return host;
    } catch (InterruptedException e) {
      leave(host);
      throw e;
    }
  }

  private synchronized void leave(Host host) {
    if (--host.users == 0) {
      busy.remove(host.name);
    }
  }

  final class Host {
    private final String name;
    private final Semaphore slots = new Semaphore(Fetcher.CONNECTIONS_A_HOST, true);
    private int users;

    private Host(String name) {
      this.name = name;
    }

    void release() {
      slots.release();
      leave(this);
    }
  }
}
