package io.wiredesk.desk.triage;

import io.wiredesk.desk.evidence.Related;
import io.wiredesk.store.Database;
import io.wiredesk.store.Sql;
import io.wiredesk.topic.Index;
import io.wiredesk.topic.Match;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decisions that share a commit, since each commit waits for the disk. They enter the index at
 * once, for the next lead to be held against, and leave it again unless they are committed.
 */
final class Round {
  private record Taken(Assessment assessment, Decision decision, @Nullable Long story) {
    /** The earlier lead that its explanation names. */
    @Nullable Long match() {
      Match named = assessment.named();
      return named == null || assessment.published() ? null : (Long) named.entry().id();
    }
  }

  private final Database db;
  private final Stories stories;
  private final Index index;
  private final long turn;
  private final Iterator<Long> freeIds;
  private final List<Taken> taken = new ArrayList<>();
  private final Map<Long, @Nullable Related> opened = new LinkedHashMap<>();
  private final Map<String, Long> openedForArticles = new HashMap<>();
  private final Set<Long> due = new HashSet<>();
  private boolean committed;

  /** {@code lastTurn} was read before the index was brought up to date. */
  Round(Database db, Stories stories, Index index, long lastTurn, int leads) {
    this.db = db;
    this.stories = stories;
    this.index = index;
    this.turn = lastTurn + 1;
    this.freeIds = stories.freeIds(leads).iterator();
  }

  Index index() {
    return index;
  }

  long turn() {
    return turn;
  }

  List<Decision> decisions() {
    return taken.stream().map(Taken::decision).toList();
  }

  void add(Assessment assessment, Ruling ruling) {
    Long story = assessment.isRemembered(ruling.decision) ? storyOf(assessment, ruling) : null;
    taken.add(new Taken(assessment, ruling.decision, story));
    if (story != null) {
      index.put(assessment.entryIn(story));
      if (ruling.decision != Decision.SKIP || assessment.lead().primary()) {
        due.add(story);
      }
    }
  }

  /** False if the round's turn was taken. */
  boolean commit() {
    if (taken.isEmpty()) {
      return true;
    }
    Map<Long, String> titles = titlesOfMatches();
    List<@Nullable Object[]> rows = taken.stream().map(each -> rowOf(each, titles)).toList();
    committed =
        db.call(
            () -> {
              if (!stories.takeTurn(turn)) {
                return false;
              }
              stories.insert(opened);
              stories.wake(due);
              // A lead that is claimed stays due until its job ends.
              db.jdbc()
                  .batchUpdate(
                      """
                      update lead set topic = ?, explanation = ?, story_id = ?, likeness = ?, match_id = ?,
                        article_url = ?, article_title = ?, fingerprint = ?, turn = ?,
                        due_at = case when lease is not null then due_at end
                      where id = ?""",
                      rows);
              return true;
            });
    return committed;
  }

  void withdraw() {
    for (int i = taken.size() - 1; i >= 0 && !committed; i--) {
      index.remove(taken.get(i).assessment().lead().id());
    }
  }

  private long storyOf(Assessment assessment, Ruling ruling) {
    Match match = ruling.joins ? assessment.matchFor(ruling.decision) : null;
    Related article = assessment.article();
    if (match == null) {
      return open(null);
    }
    if (article == null) {
      return match.entry().story();
    }
    return openedForArticles.computeIfAbsent(
        article.url(), url -> stories.ofArticle(url).orElseGet(() -> open(article)));
  }

  private long open(@Nullable Related article) {
    long story = freeIds.next();
    opened.put(story, article);
    return story;
  }

  private Map<Long, String> titlesOfMatches() {
    List<Long> ids = taken.stream().map(Taken::match).filter(Objects::nonNull).toList();
    Map<Long, String> titles = new HashMap<>();
    if (!ids.isEmpty()) {
      db.jdbc()
          .query(
              "select id, title from lead where id in " + Sql.marks(ids),
              (ResultSet row) -> {
                titles.put(row.getLong(1), row.getString(2));
              },
              ids.toArray());
    }
    return titles;
  }

  private @Nullable Object[] rowOf(Taken each, Map<Long, String> titles) {
    Assessment assessment = each.assessment();
    Related article = assessment.article();
    Related related = assessment.related();
    String title = article == null ? titles.getOrDefault(each.match(), "") : article.title();
    return new @Nullable Object[] {
      each.decision().label(),
      assessment.explain(each.decision(), title),
      each.story(),
      assessment.named() == null ? null : Math.round(100 * assessment.likeness()),
      each.match(),
      related == null ? null : related.url(),
      related == null ? null : related.title(),
      assessment.fingerprint().encode(),
      turn,
      assessment.lead().id()
    };
  }
}
