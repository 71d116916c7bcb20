package io.wiredesk.web;

import io.wiredesk.base.Home;
import io.wiredesk.base.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * The engineer's token that this server starts with: {@code WIREDESK_TOKEN}, or else one generated
 * into {@code data/token}.
 *
 * @param whereabouts tells the operator where it is, without showing it
 */
public record AdminToken(String hash, String whereabouts) {
  private static final String VARIABLE = "WIREDESK_TOKEN";
  private static final int SHORTEST_SAFE = 16;

  public static AdminToken establish(Home home, Tokens tokens) {
    String given = home.variable(VARIABLE);
    if (given != null && !given.isBlank()) {
      return fromVariable(given.strip(), tokens);
    }
    Path file = home.data().resolve("token");
    try {
      String secret = Files.exists(file) ? Files.readString(file) : "";
      if (secret.isBlank() || !admit(secret, tokens)) {
        secret = Tokens.newSecret();
        // A temporary file is readable by its owner alone from the start.
        Path draft = Files.createTempFile(home.data(), "token", ".new");
        Files.move(Files.writeString(draft, secret + "\n"), file, StandardCopyOption.ATOMIC_MOVE);
        admit(secret, tokens);
      }
      return new AdminToken(Tokens.hash(secret), "the token in " + file);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot keep the token in " + file + ": " + e, e);
    }
  }

  private static AdminToken fromVariable(String secret, Tokens tokens) {
    if (!secret.matches("[ -~]+")) {
      throw new UsageException(VARIABLE + " must be printable ASCII, to fit an HTTP header");
    }
    if (!admit(secret, tokens)) {
      throw new UsageException(
          VARIABLE + " was revoked, or is not an engineer's. Set a new value, or unset it");
    }
    String warning = secret.length() < SHORTEST_SAFE ? " (which is short enough to guess)" : "";
    return new AdminToken(Tokens.hash(secret), "the token in " + VARIABLE + warning);
  }

  private static boolean admit(String secret, Tokens tokens) {
    String hash = Tokens.hash(secret);
    tokens.store(Tokens.ADMIN, Role.ENGINEER, hash);
    return tokens.find(hash).filter(caller -> caller.role() == Role.ENGINEER).isPresent();
  }
}
