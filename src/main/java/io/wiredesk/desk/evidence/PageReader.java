package io.wiredesk.desk.evidence;

import io.wiredesk.article.Article;
import io.wiredesk.article.Block;
import io.wiredesk.article.Pages;
import io.wiredesk.base.InputException;
import io.wiredesk.base.Secret;
import io.wiredesk.base.Times;
import io.wiredesk.config.SourceSpec;
import io.wiredesk.fetch.FetchException;
import io.wiredesk.fetch.Fetcher;
import java.time.Clock;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.springframework.core.NestedExceptionUtils;

/** Reads the pages behind a lead, within robots.txt, and keeps only their quotes. */
public final class PageReader {
  private static final Set<Block.Kind> PROSE =
      EnumSet.of(Block.Kind.PARAGRAPH, Block.Kind.LIST_ITEM, Block.Kind.QUOTE);
  private static final int LONGEST_EXCERPT = 120;
  private static final int LONGEST_TITLE = 300;
  private static final int LONGEST_TEXT = 200_000;
  private static final double SAME_SUBJECT = 0.4;

  private record Fetched(String url, Article article) {
    String text() {
      return start(article.text(), LONGEST_TEXT);
    }
  }

  private final Pages pages;
  private final Function<String, Optional<SourceSpec>> sources;
  private final Clock clock;
  private final Robots robots;

  /**
   * @param sources finds a source by its id
   */
  public PageReader(
      Fetcher fetcher, Pages pages, Function<String, Optional<SourceSpec>> sources, Clock clock) {
    this.pages = pages;
    this.sources = sources;
    this.clock = clock;
    this.robots = new Robots(fetcher, clock);
  }

  /** The page that a lead links to. One that cannot be read gives a gap, not a failure. */
  public Reading readLinked(Lead lead) {
    Publisher via = publisher(lead);
    String link = lead.link() == null ? "" : Sites.citable(lead.link());
    try {
      if (link.isEmpty()) {
        throw new InputException("the item has no link");
      }
      Fetched fetched = fetch(via.link(link), via, via.options().keep(), via.options().remove());
      Page page = page(fetched, lead.title(), "source " + via.id(), via.isPrimary());
      return new Reading(lead, page, Citation.in(fetched.article(), fetched.url()), null);
    } catch (InputException e) {
      return new Reading(lead, unread(link, lead.title(), e), List.of(), null);
    }
  }

  /**
   * Adds the first cited page that proves to be the announcement, or why the best could not be
   * read.
   */
  public Reading readAnnouncement(Reading reading) {
    Reading result = reading;
    for (Citation citation : reading.citations()) {
      try {
        Fetched fetched =
            fetch(Secret.plain(citation.url()), publisher(reading.lead()), List.of(), List.of());
        if (announces(fetched, citation, reading)) {
          // Quoted under its own title, so every report that cites it keeps the same words.
          String title = title(fetched, reading.lead().title());
          return reading.citing(page(fetched, title, "site " + Fetcher.host(fetched.url()), true));
        }
      } catch (InputException e) {
        if (result.announcement() == null && citation.isPlain()) {
          result = reading.citing(unread(citation.url(), "the cited announcement", e));
        }
      }
    }
    return result;
  }

  private static boolean announces(Fetched fetched, Citation citation, Reading reading) {
    String title = title(fetched, "");
    String text = title + "\n" + fetched.text();
    return !fetched.url().equals(reading.page().url())
        && Words.known(reading.page().title(), new HashSet<>(Words.terms(text))) >= SAME_SUBJECT
        && citation.isBorneOutBy(text);
  }

  private Fetched fetch(Secret url, Publisher via, List<String> keep, List<String> remove) {
    Pages.Found found =
        pages.read(via.request(url), keep, remove, address -> robots.check(address, via));
    return new Fetched(Sites.citable(found.url()), found.article());
  }

  private Page page(
      Fetched fetched, String headline, String publisherWithoutDomain, boolean primary) {
    String text = fetched.text();
    if (Words.count(text) < LONGEST_EXCERPT && Cue.CUT_OFF.in(Words.plain(text))) {
      throw new InputException("the page shows only an excerpt");
    }
    String title = title(fetched, headline);
    List<Block> prose =
        fetched.article().blocks().stream()
            .filter(block -> PROSE.contains(block.kind()))
            .map(block -> new Block(block.kind(), start(block.text(), LONGEST_TEXT)))
            .toList();
    List<Quote> quotes = Quotes.of(title + " " + headline, prose);
    if (quotes.isEmpty()) {
      throw new InputException("the page has no statement to quote");
    }
    return new Page(
        fetched.url(),
        title,
        Sites.domain(fetched.url()).orElse(publisherWithoutDomain),
        primary,
        Times.iso(clock.instant()),
        quotes,
        Figure.supportedBy(title + "\n" + text),
        Sketch.of(text),
        null,
        false);
  }

  private Page unread(String url, String title, InputException cause) {
    boolean down =
        NestedExceptionUtils.getMostSpecificCause(cause) instanceof FetchException e
            && (e.status() == 0 || e.status() == 429 || e.status() >= 500);
    return Page.unread(
        url, title, Times.iso(clock.instant()), String.valueOf(cause.getMessage()), down);
  }

  private Publisher publisher(Lead lead) {
    return new Publisher(lead.source(), sources.apply(lead.source()).orElse(null));
  }

  private static String title(Fetched fetched, String fallback) {
    String title = fetched.article().title();
    return Words.line(start(title == null ? fallback : title, LONGEST_TITLE));
  }

  private static String start(String text, int length) {
    return text.substring(0, Math.min(length, text.length()));
  }
}
