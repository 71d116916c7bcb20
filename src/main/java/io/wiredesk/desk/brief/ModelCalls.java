package io.wiredesk.desk.brief;

import io.wiredesk.base.Home;
import io.wiredesk.config.Placeholders;
import io.wiredesk.desk.evidence.Fact;
import io.wiredesk.model.BudgetSpentException;
import io.wiredesk.model.InvalidReplyException;
import io.wiredesk.model.LanguageModel;
import io.wiredesk.model.ModelException;
import io.wiredesk.model.ModelSettings;
import io.wiredesk.model.Reply;
import io.wiredesk.store.Database;
import java.time.Clock;
import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The desk's one way to the model. Each call for a brief is stored with its tokens and failure. */
public final class ModelCalls {
  private final LanguageModel model;
  private final EditableFiles files;
  private final ModelConsent consent;
  private final Database db;
  private final Clock clock;

  public ModelCalls(
      LanguageModel model, EditableFiles files, ModelConsent consent, Database db, Clock clock) {
    this.model = model;
    this.files = files;
    this.consent = consent;
    this.db = db;
    this.clock = clock;
  }

  /** The home's model settings, if any, or a {@code UsageException} that says what is wrong. */
  public static Optional<ModelSettings> settingsOf(Home home) {
    return ModelSettings.from(home.settings(), text -> new Placeholders(home).expand(text).value());
  }

  /** Whether there is a model, evidence for it to work on, and leave to send it. */
  public boolean mayRead(Content brief) {
    return !brief.facts().isEmpty()
        && mayRead(brief.sources(), brief.evidence().stream().map(Fact::url).toList());
  }

  boolean mayRead(Collection<String> sources, Collection<String> pages) {
    return model.isConfigured() && consent.covers(sources, pages);
  }

  public String name() {
    return model.name();
  }

  /**
   * Makes one request.
   *
   * @param task names the prompt and the answer's schema
   * @param reader checks the reply, and turns it into the result
   * @throws BudgetSpentException if no request was made
   * @throws ModelException if no reply came
   * @throws InvalidReplyException if the reader refused the reply
   */
  public <T> T ask(String task, @Nullable String briefId, Object data, Function<Reply, T> reader) {
    int tokens = 0;
    try {
      Reply reply =
          model.ask(
              files.read("prompts/" + task + ".md"),
              EditableFiles.shipped("schemas/" + task + ".json"),
              data);
      tokens = reply.tokens();
      T result = reader.apply(reply);
      record(task, briefId, tokens, null);
      return result;
    } catch (InvalidReplyException e) {
      record(task, briefId, tokens, e.diagnostics());
      throw e;
    } catch (ModelException e) {
      record(task, briefId, tokens, e.getMessage());
      throw e;
    }
  }

  private void record(String task, @Nullable String briefId, int tokens, @Nullable String failure) {
    if (briefId != null) {
      db.write(
          () ->
              db.sql()
                  .sql(
                      "insert into model_call (brief_id, task, model, tokens, failure, happened_at) values (?, ?, ?, ?, ?, ?)")
                  .params(
                      Arrays.asList(briefId, task, model.name(), tokens, failure, clock.millis()))
                  .update());
    }
  }
}
