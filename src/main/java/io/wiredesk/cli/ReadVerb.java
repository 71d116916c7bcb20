package io.wiredesk.cli;

import io.wiredesk.article.Article;
import io.wiredesk.article.Extractor;
import io.wiredesk.article.Pages;
import io.wiredesk.base.InputException;
import io.wiredesk.fetch.Access;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.fetch.Reach;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "read", description = "Print the main text of web pages, as Markdown.")
final class ReadVerb extends Verb {
  private static final int FETCHES_AHEAD = 16;

  private record Failure(String source, @Nullable String error) {}

  @Parameters(
      arity = "1..*",
      paramLabel = "URL-or-FILE",
      description = "An address, an HTML file, or - for standard input.")
  List<String> sources;

  @Option(names = "--keep", paramLabel = "CSS", description = "A selector of the main text.")
  List<String> keep = new ArrayList<>();

  @Option(names = "--remove", paramLabel = "CSS", description = "A selector of what to leave out.")
  List<String> remove = new ArrayList<>();

  @Option(names = "--url", description = "A file's address, for its relative links.")
  @Nullable String url;

  @Override
  public Integer call() throws Exception {
    keep.forEach(Extractor::checkSelector);
    remove.forEach(Extractor::checkSelector);
    Extractor extractor = new Extractor(home().limits());
    ExecutorService threads = Executors.newFixedThreadPool(FETCHES_AHEAD);
    try (Fetcher fetcher = new Fetcher(home())) {
      Pages pages = new Pages(fetcher, extractor);
      Deque<Callable<Article>> ahead = new ArrayDeque<>();
      Iterator<String> unstarted = sources.iterator();
      boolean allRead = true;
      for (String source : sources) {
        while (ahead.size() < FETCHES_AHEAD && unstarted.hasNext()) {
          String next = unstarted.next();
          ahead.add(
              next.matches("(?is)\\s*(https?://|file:).*")
                  ? threads.submit(
                          () -> pages.read(next, Access.DEFAULT, Reach.TYPED, keep, remove))
                      ::get
                  : () -> readFile(extractor, next));
        }
        allRead &= print(source, ahead.remove());
      }
      return allRead ? 0 : 1;
    } finally {
      threads.shutdownNow();
    }
  }

  /** Prints the article or why there is none, and tells whether there was one. */
  private boolean print(String source, Callable<Article> reading) throws Exception {
    Article article;
    try {
      article = reading.call();
    } catch (InputException | ExecutionException e) {
      Throwable failure = e instanceof ExecutionException ? e.getCause() : e;
      if (!(failure instanceof InputException)) {
        throw e;
      } else if (json) {
        terminal().json(new Failure(source, failure.getMessage()));
      } else {
        terminal().note("wiredesk: " + source + ": " + failure.getMessage());
      }
      return false;
    }
    if (json) {
      terminal().json(Pages.describe(source, article));
    } else {
      terminal().line(article.document() + "\n");
    }
    return true;
  }

  private Article readFile(Extractor extractor, String file) {
    try (InputStream body = file.equals("-") ? terminal().in() : new FileInputStream(file)) {
      return extractor.extract(body, null, url, keep, remove);
    } catch (IOException e) {
      String hint = file.matches("[\\w-]+(\\.[\\w-]+)+/.*") ? "; an address needs https://" : "";
      throw new InputException("cannot open " + e.getMessage() + hint, e);
    }
  }
}
