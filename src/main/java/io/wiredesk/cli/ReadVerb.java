package io.wiredesk.cli;

import io.wiredesk.article.Article;
import io.wiredesk.article.Extractor;
import io.wiredesk.article.Pages;
import io.wiredesk.base.InputException;
import io.wiredesk.base.Times;
import io.wiredesk.fetch.Access;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.fetch.Reach;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "read", description = "Print the main text of web pages, as Markdown.")
final class ReadVerb extends Verb {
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
  public Integer call() {
    keep.forEach(Extractor::checkSelector);
    remove.forEach(Extractor::checkSelector);
    Extractor extractor = new Extractor(home().limits());
    int exit = 0;
    try (Fetcher fetcher = new Fetcher(home())) {
      Pages pages = new Pages(fetcher, extractor);
      for (String source : sources) {
        Map<String, @Nullable Object> line = new LinkedHashMap<>();
        line.put("source", source);
        try {
          Article article =
              source.matches("(?is)\\s*(https?://|file:).*")
                  ? pages.read(source, Access.DEFAULT, Reach.TYPED, keep, remove)
                  : readFile(extractor, source);
          describe(article, line);
          if (!json) {
            terminal().line(article.document() + "\n");
          }
        } catch (InputException e) {
          exit = 1;
          line.put("error", e.getMessage());
          if (!json) {
            terminal().note("wiredesk: " + source + ": " + e.getMessage());
          }
        }
        if (json) {
          terminal().json(line);
        }
      }
    }
    return exit;
  }

  private Article readFile(Extractor extractor, String file) {
    try (InputStream body = file.equals("-") ? terminal().in() : new FileInputStream(file)) {
      return extractor.extract(body, null, url, keep, remove);
    } catch (IOException e) {
      String hint = file.matches("[\\w-]+(\\.[\\w-]+)+/.*") ? "; an address needs https://" : "";
      throw new InputException("cannot open " + e.getMessage() + hint, e);
    }
  }

  private static void describe(Article article, Map<String, @Nullable Object> line) {
    line.putAll(Pages.fields(article));
    line.put("author", article.author());
    line.put("published", article.published() == null ? null : Times.iso(article.published()));
    line.put("canonicalUrl", article.canonicalUrl());
    line.put("language", article.language());
    line.values().removeIf(Objects::isNull);
  }
}
