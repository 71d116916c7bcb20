package io.wiredesk.web;

import io.wiredesk.ops.health.DatabaseProbe;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.dao.DataAccessResourceFailureException;

/** Says whose a token is. It asks the database each time, so a revocation holds at once. */
public final class Callers {
  private final Tokens tokens;
  private final AdminToken admin;
  private final DatabaseProbe database;
  private final Map<String, Caller> lastValid = new ConcurrentHashMap<>();

  public Callers(Tokens tokens, AdminToken admin, DatabaseProbe database) {
    this.tokens = tokens;
    this.admin = admin;
    this.database = database;
    withHash(admin.hash());
  }

  Optional<Caller> withHash(String hash) {
    // An admin token that this server did not start with has been replaced, or is another node's.
    Optional<Caller> caller =
        tokens.find(hash).filter(c -> !c.name().equals(Tokens.ADMIN) || hash.equals(admin.hash()));
    lastValid.compute(hash, (key, before) -> caller.orElse(null));
    return caller;
  }

  /**
   * The same but, while the database is down, the last answer serves, so that it can be reported.
   */
  Optional<Caller> forMonitoring(String hash) {
    if (database.answers()) {
      return withHash(hash);
    }
    Caller known = lastValid.get(hash);
    if (known == null) {
      throw new DataAccessResourceFailureException("the database does not answer");
    }
    return Optional.of(known);
  }
}
