package io.wiredesk.desk.triage;

import io.wiredesk.desk.brief.RefusedException;
import io.wiredesk.desk.evidence.Related;
import io.wiredesk.store.Database;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One correction, within its transaction. */
final class Change {
  private final Database db;
  private final Clock clock;
  private final Stories stories;
  private final Decisions decisions;
  private final DeskRecord lead;
  private final String editor;
  private final String action;
  private final long turn;

  /** The items of the lead's story before the change, oldest first. */
  private final List<DeskRecord> members;

  Change(Database db, Clock clock, Stories stories, long item, String editor, String action) {
    this.db = db;
    this.clock = clock;
    this.stories = stories;
    this.decisions = new Decisions(db);
    this.turn = stories.nextTurn();
    this.lead = decided(item);
    this.editor = editor;
    this.action = action;
    this.members = lead.story() == null ? List.of(lead) : decisions.ofStory(lead.story());
  }

  void confirm() {
    if (lead.topic() == Decision.REVIEW) {
      overturn(startsItsStory() ? Decision.NEW : Decision.UPDATE, null);
    } else {
      sign(lead, null);
    }
  }

  void overturn(Decision topic, @Nullable Long of) {
    Long story = lead.story();
    if (topic == lead.topic() && of == null) {
      sign(lead, topic.label());
    } else if (topic == Decision.NEW && !startsItsStory()) {
      split(List.of());
    } else if (topic == Decision.NEW || topic == Decision.REVIEW) {
      String why = topic == Decision.NEW ? "A new story" : "To be looked at again";
      place(lead, topic, story == null ? stories.open(null) : story, why);
    } else {
      follow(topic, of);
    }
  }

  private void follow(Decision topic, @Nullable Long of) {
    String verb = topic == Decision.UPDATE ? "Updates " : "Repeats ";
    DeskRecord earlier = earlier(of);
    Related article = lead.article();
    if (earlier != null) {
      join(topic, storyOf(earlier), verb + "“" + earlier.title() + "”");
      match(lead, earlier);
    } else if (article != null) {
      join(topic, stories.open(article), verb + "the published article “" + article.title() + "”");
    } else if (topic == Decision.SKIP) {
      place(lead, topic, lead.story(), "Skipped");
    } else {
      throw new RefusedException(
          "item " + lead.id() + " matched nothing. Name the item that it updates");
    }
  }

  private @Nullable DeskRecord earlier(@Nullable Long named) {
    if (named != null) {
      if (named == lead.id()) {
        throw new RefusedException("item " + named + " cannot follow itself");
      }
      return decided(named);
    }
    DeskRecord.Matched match = lead.match();
    if (match != null && match.story() != null) {
      return decisions.get(match.id());
    }
    return members.get(0).id() == lead.id() ? null : members.get(0);
  }

  /** Repeats that would be left without the item that they repeat go with it. */
  private void join(Decision topic, long story, String why) {
    List<DeskRecord> others = members.stream().filter(other -> other.id() != lead.id()).toList();
    boolean leaves = !Long.valueOf(story).equals(lead.story());
    if (leaves && lead.topic() != Decision.SKIP && allSkipped(others)) {
      others.forEach(other -> move(other, story));
    }
    place(lead, topic, story, why);
  }

  void merge(@Nullable Long into) {
    DeskRecord target = earlier(into);
    if (target == null) {
      throw new RefusedException(
          "item " + lead.id() + " matched no other. Name an item of the story to merge it into");
    }
    long story = storyOf(target);
    if (Long.valueOf(story).equals(lead.story())) {
      return;
    }
    for (DeskRecord member : members) {
      if (member.topic() == Decision.NEW
          || member.topic() == Decision.REVIEW
          || member.story() == null) {
        place(member, Decision.UPDATE, story, "Updates “" + target.title() + "”");
        match(member, target);
      } else {
        move(member, story);
      }
    }
  }

  void split(List<Long> ids) {
    for (long id : ids) {
      if (members.stream().noneMatch(member -> member.id() == id)) {
        throw new RefusedException("item " + id + " is not in the story of item " + lead.id());
      }
    }
    List<DeskRecord> staying =
        members.stream().filter(m -> m.id() != lead.id() && !ids.contains(m.id())).toList();
    if (staying.isEmpty() && startsItsStory()) {
      throw new RefusedException("no item would be left in the story of item " + lead.id());
    }
    long story = stories.open(null);
    place(lead, Decision.NEW, story, "A story of its own");
    for (DeskRecord member : members) {
      if (member.id() != lead.id() && ids.contains(member.id())) {
        if (member.topic() == Decision.NEW) {
          place(member, Decision.UPDATE, story, "Updates “" + lead.title() + "”");
        } else {
          move(member, story);
        }
        match(member, lead);
      }
    }
    if (!staying.isEmpty() && allSkipped(staying) && !allSkipped(members)) {
      DeskRecord heir = staying.get(0);
      place(heir, Decision.NEW, heir.story(), "No repeat of “" + lead.title() + "”");
    }
  }

  private boolean startsItsStory() {
    Long story = lead.story();
    return story == null || (members.get(0).id() == lead.id() && stories.articleOf(story) == null);
  }

  private void place(DeskRecord item, Decision topic, @Nullable Long story, String why) {
    sign(item, topic.label());
    db.jdbc()
        .update(
            "update lead set topic = ?, explanation = ? where id = ?",
            topic.label(),
            why + ", as " + editor + " decided.",
            item.id());
    relocate(item, story);
  }

  private void move(DeskRecord item, long story) {
    sign(item, null);
    relocate(item, story);
  }

  private void relocate(DeskRecord item, @Nullable Long story) {
    db.jdbc().update("update lead set story_id = ?, turn = ? where id = ?", story, turn, item.id());
    if (story != null) {
      stories.wake(story);
    }
    if (item.story() != null) {
      stories.wake(item.story());
    }
  }

  private void match(DeskRecord item, DeskRecord earlier) {
    if (item.match() == null || item.match().id() != earlier.id()) {
      db.jdbc()
          .update(
              "update lead set match_id = ?, likeness = null, article_url = null, article_title = null where id = ?",
              earlier.id(),
              item.id());
    }
  }

  /** {@code became} is null when the decision stays. */
  private void sign(DeskRecord item, @Nullable String became) {
    db.jdbc()
        .update(
            """
              insert into correction (lead_id, who, action, was, became, former_explanation, happened_at)
              select id, ?, ?, topic, coalesce(?, topic), explanation, ? from lead where id = ?""",
            editor,
            action,
            became,
            clock.millis(),
            item.id());
    db.jdbc()
        .update(
            "update lead set decided_by = ?, decided_at = ? where id = ?",
            editor,
            clock.millis(),
            item.id());
  }

  private DeskRecord decided(long item) {
    DeskRecord lead = decisions.get(item);
    if (lead.topic() == null) {
      throw new RefusedException("item " + item + " still waits for its topic decision");
    }
    return lead;
  }

  private static long storyOf(DeskRecord lead) {
    Long story = lead.story();
    if (story == null) {
      throw new RefusedException("item " + lead.id() + " is in no story. Decide it as new first");
    }
    return story;
  }

  private static boolean allSkipped(List<DeskRecord> leads) {
    return leads.stream().allMatch(lead -> lead.topic() == Decision.SKIP);
  }
}
