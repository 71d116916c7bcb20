package io.wiredesk.desk.triage;

import io.wiredesk.base.Home;
import io.wiredesk.base.InputException;
import io.wiredesk.base.Secret;
import io.wiredesk.base.UsageException;
import io.wiredesk.config.Addresses;
import io.wiredesk.config.Placeholders;
import io.wiredesk.delivery.Alert;
import io.wiredesk.delivery.Alerts;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.store.Database;
import java.nio.file.Files;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The places that list the site's published articles, and when each was last read. */
public final class Inventory {
  private static final String SETTING = "wiredesk.desk.inventory";
  private static final Duration AFTER_FAILURE = Duration.ofMinutes(1);

  /** Local files are read again once they have rested this many times as long as reading took. */
  private static final int LOCAL_REST = 100;

  /** A feed, sitemap or folder. */
  public static final class Place {
    private final Secret address;
    private volatile long readAt = Long.MIN_VALUE / 2;
    private volatile long restMillis = Long.MAX_VALUE;
    private volatile @Nullable String error;
    private boolean everRead;

    private Place(Secret address) {
      this.address = address;
    }

    /** Why the last reading failed, or null. */
    public @Nullable String error() {
      return error;
    }

    @Override
    public String toString() {
      return address.shown();
    }
  }

  private final Clock clock;
  private final Alerts alerts;
  private final InventoryReader reader;
  private final ArticleStore store;
  private final List<Place> places;
  private @Nullable Articles articles;

  public Inventory(Home home, Database db, Clock clock, Fetcher fetcher, Alerts alerts) {
    this.clock = clock;
    this.alerts = alerts;
    this.reader = new InventoryReader(home, fetcher);
    this.store = new ArticleStore(db);
    this.places = addresses(home).stream().map(Place::new).toList();
  }

  /** The addresses of the setting, or a {@link UsageException}. */
  public static List<Secret> addresses(Home home) {
    List<Secret> addresses = new ArrayList<>();
    for (String typed : home.settings().list(SETTING)) {
      try {
        if (!typed.isBlank()) {
          boolean folder = !typed.contains(":") && Files.isDirectory(home.root().resolve(typed));
          Secret address = new Placeholders(home).expand(typed.strip());
          addresses.add(
              Addresses.resolve(
                  folder ? Secret.plain(home.root().resolve(typed).toString()) : address, home));
        }
      } catch (UsageException e) {
        throw new UsageException("the setting " + SETTING + " is wrong: " + e.getMessage(), e);
      }
    }
    return addresses.stream().distinct().toList();
  }

  /** The places that this process has not read for so many minutes, or sooner if they are local. */
  public List<Place> olderThan(int minutes) {
    long now = clock.millis();
    long longest = Duration.ofMinutes(minutes).toMillis();
    return places.stream()
        .filter(place -> now - place.readAt >= Math.min(longest, place.restMillis))
        .toList();
  }

  /** Reads a place. If that fails, the place keeps its articles and gets an {@code error}. */
  public Place refresh(Place place) {
    long began = System.nanoTime();
    boolean changed = false;
    try {
      changed = store.save(place.toString(), reader.read(place.address));
      long took = Duration.ofNanos(System.nanoTime() - began).toMillis();
      place.restMillis =
          Addresses.isWeb(place.address.value()) ? Long.MAX_VALUE : LOCAL_REST * (took + 10);
      place.error = null;
    } catch (InputException e) {
      place.restMillis = AFTER_FAILURE.toMillis();
      place.error = e.getMessage();
    }
    synchronized (this) {
      if (changed || (place.error == null && !place.everRead)) {
        articles = null;
      }
      place.everRead |= place.error == null;
    }
    place.readAt = clock.millis();
    return place;
  }

  /** Tells of a place that failed, once a day. */
  public void alert(Place place) {
    String message =
        "The inventory at %s cannot be read, so the desk may miss what is published: %s"
            .formatted(place, place.error);
    alerts.raiseOnceIn(
        Duration.ofDays(1), new Alert("inventory-failing", place.toString(), message, null));
  }

  synchronized Articles articles() {
    if (articles == null) {
      String unread =
          places.stream()
              .filter(place -> !place.everRead && !store.has(place.toString()))
              .map(Place::toString)
              .findFirst()
              .orElse(null);
      articles = store.load(places.stream().map(Place::toString).toList(), unread);
    }
    return articles;
  }
}
