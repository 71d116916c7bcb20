package io.wiredesk.web;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Says whose a token is. It asks the database each time, so a revocation holds at once. */
public final class Callers {
  private final Tokens tokens;
  private final AdminToken admin;
  private final Map<String, Caller> lastValid = new ConcurrentHashMap<>();

  public Callers(Tokens tokens, AdminToken admin) {
    this.tokens = tokens;
    this.admin = admin;
    withHash(admin.hash());
  }

  Optional<Caller> withHash(String hash) {
    // An admin token that this server did not start with has been replaced, or is another node's.
    Optional<Caller> caller =
        tokens.find(hash).filter(c -> !c.name().equals(Tokens.ADMIN) || hash.equals(admin.hash()));
    lastValid.compute(hash, (key, before) -> caller.orElse(null));
    return caller;
  }

  /** The last answer for this hash, for reporting on a database that cannot be asked. */
  Optional<Caller> remembered(String hash) {
    return Optional.ofNullable(lastValid.get(hash));
  }
}
