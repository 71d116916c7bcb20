package io.wiredesk.filter;

import com.google.re2j.Pattern;
import io.wiredesk.base.Times;
import io.wiredesk.item.Html;
import io.wiredesk.item.Item;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules that an item must all pass. Immutable, and equal to a filter with the same rules. */
public final class Filter {
  public static final Filter NONE =
      new Filter(List.of(), List.of(), List.of(), List.of(), null, null, Scope.ALL);

  /** The {@code in} option: where words and the regex look. */
  public enum Scope {
    ALL("the title or text"),
    TITLE("the title"),
    CONTENT("the text");

    private final String place;

    Scope(String place) {
      this.place = place;
    }
  }

  private final Words keywords;
  private final Words exclude;
  private final Words authors;
  private final Words categories;
  private final @Nullable Pattern regex;
  private final @Nullable Instant since;
  private final Scope scope;
  private final List<Object> rules;

  public Filter(
      List<String> keywords,
      List<String> exclude,
      List<String> authors,
      List<String> categories,
      @Nullable Pattern regex,
      @Nullable Instant since,
      Scope scope) {
    this.keywords = new Words(keywords);
    this.exclude = new Words(exclude);
    this.authors = new Words(authors);
    this.categories = new Words(categories);
    this.regex = regex;
    this.since = since;
    this.scope = scope;
    this.rules =
        List.of(
            keywords,
            exclude,
            authors,
            categories,
            Objects.toString(regex, ""),
            Objects.toString(since, ""),
            scope);
  }

  /** The first rule that the item fails, in words for a person, or null if it passes. */
  public @Nullable String stoppedBy(Item item) {
    if (since != null && item.published() != null && item.published().isBefore(since)) {
      return "since: published " + Times.iso(item.published()) + ", before " + Times.iso(since);
    }
    if (!authors.isEmpty() && find(authors, Stream.ofNullable(item.author())) == null) {
      return "authors: the author is none of " + authors;
    }
    if (!categories.isEmpty() && find(categories, item.categories().stream()) == null) {
      return "categories: the item is in none of " + categories;
    }
    if (keywords.isEmpty() && exclude.isEmpty() && regex == null) {
      return null;
    }
    Passages passages = new Passages(item, scope);
    if (!keywords.isEmpty() && passages.find(keywords) == null) {
      return "keywords: none of " + keywords + " is in " + scope.place;
    }
    String unwanted = exclude.isEmpty() ? null : passages.find(exclude);
    if (unwanted != null) {
      return "exclude: " + unwanted + " is in " + scope.place;
    }
    if (regex != null && !passages.match(regex)) {
      return "regex: " + regex + " does not match " + scope.place;
    }
    return null;
  }

  private static @Nullable String find(Words words, Stream<String> texts) {
    return texts
        .map(text -> words.findIn(Words.fold(text)))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Filter filter && rules.equals(filter.rules);
  }

  @Override
  public int hashCode() {
    return rules.hashCode();
  }

  @Override
  public String toString() {
    return rules.toString();
  }

  /** An item's texts, shortest first. HTML is parsed once, and only when a rule gets that far. */
  private static final class Passages {
    private final List<String> written = new ArrayList<>(3);
    private final List<String> visible = new ArrayList<>(3);
    private final List<String> folded = new ArrayList<>(3);

    Passages(Item item, Scope scope) {
      if (scope != Scope.CONTENT && item.title() != null) {
        written.add(item.title());
        visible.add(item.title());
      }
      if (scope != Scope.TITLE) {
        if (item.description() != null) {
          written.add(item.description());
        }
        if (item.content() != null && !item.content().equals(item.description())) {
          written.add(item.content());
        }
      }
    }

    @Nullable String find(Words words) {
      for (int i = 0; i < written.size(); i++) {
        if (i == folded.size()) {
          folded.add(Words.fold(visible(i)));
        }
        String word = words.findIn(folded.get(i));
        if (word != null) {
          return word;
        }
      }
      return null;
    }

    boolean match(Pattern regex) {
      for (int i = 0; i < written.size(); i++) {
        if (regex.matcher(visible(i)).find()) {
          return true;
        }
      }
      return false;
    }

    private String visible(int i) {
      if (i == visible.size()) {
        visible.add(Html.text(written.get(i)));
      }
      return visible.get(i);
    }
  }
}
