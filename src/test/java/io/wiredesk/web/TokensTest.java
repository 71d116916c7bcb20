package io.wiredesk.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.wiredesk.base.UsageException;
import io.wiredesk.ops.health.DatabaseProbe;
import io.wiredesk.testing.Cli;
import io.wiredesk.testing.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class TokensTest {
  @AutoClose private final Installation wiredesk = new Installation();
  private final Tokens tokens = new Tokens(wiredesk.database(), wiredesk.clock);

  @Test
  void aSecretIsPrintedOnceAndStoredNowhere() {
    String secret = wiredesk.command("tokens", "create", "night desk", "--role", "Editor").out();

    assertThat(secret).matches("wd_[0-9a-f]{48}\n");
    assertThat(nameOf(secret, start())).isEqualTo("night desk");
    assertThat(wiredesk.command("tokens", "list").out())
        .containsPattern("night desk +editor")
        .doesNotContain(secret.strip());
    assertThat(wiredesk.database().jdbc().queryForList("select * from token").toString())
        .doesNotContain(secret.strip(), Installation.TOKEN);
  }

  @Test
  void aRevokedNameCanBeUsedAgainButNotItsSecret() {
    Callers callers = start();
    String old = tokens.create("agent", Role.TOOL).token();
    assertThat(wiredesk.command("tokens", "create", "agent", "--role", "tool").exit()).isEqualTo(2);

    assertThat(wiredesk.command("tokens", "revoke", "agent").exit()).isZero();
    Cli again = wiredesk.command("tokens", "create", "agent", "--role", "tool", "--json");

    assertThat(nameOf(old, callers)).isNull();
    assertThat(nameOf(again.json().get(0).path("token").asString(), callers)).isEqualTo("agent");
  }

  @Test
  void wrongNamesAndRolesAreRefused() {
    assertThat(wiredesk.command("tokens", "create", "a", "--role", "root").err())
        .contains("engineer, editor or tool");
    assertThat(wiredesk.command("tokens", "create", "a\nb", "--role", "tool").exit()).isEqualTo(2);
    assertThat(wiredesk.command("tokens", "create", "Admin", "--role", "tool").exit()).isEqualTo(2);
    assertThat(wiredesk.command("tokens", "revoke", "nobody").exit()).isEqualTo(1);
    assertThat(tokens.list()).isEmpty();
  }

  @Test
  void theGeneratedTokenIsPrivateAndLastsUntilItIsRevoked() throws IOException {
    wiredesk.variables.put("WIREDESK_TOKEN", " ");
    Path file = wiredesk.root.resolve("data/token");
    start();
    String first = Files.readString(file);

    assertThat(Files.getPosixFilePermissions(file))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    assertThat(nameOf(first, start())).isEqualTo("admin");

    tokens.revoke("admin");
    Callers restarted = start();
    assertThat(nameOf(first, restarted)).isNull();
    assertThat(nameOf(Files.readString(file), restarted)).isEqualTo("admin");
  }

  @Test
  void changingTheVariableEndsItsFormerValue() {
    start();
    wiredesk.variables.put("WIREDESK_TOKEN", "another-long-enough-token");
    Callers restarted = start();

    assertThat(nameOf(Installation.TOKEN, restarted)).isNull();
    assertThat(nameOf("another-long-enough-token", restarted)).isEqualTo("admin");
    assertThat(tokens.list()).hasSize(1);
  }

  @Test
  void aRestartDoesNotBringBackARevokedVariable() {
    start();
    tokens.revoke("admin");

    assertThatThrownBy(this::start)
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("WIREDESK_TOKEN was revoked");
  }

  private Callers start() {
    return new Callers(
        tokens,
        AdminToken.establish(wiredesk.home(), tokens),
        new DatabaseProbe(wiredesk.database()));
  }

  private static String nameOf(String secret, Callers callers) {
    return callers.withHash(Tokens.hash(secret)).map(Caller::name).orElse(null);
  }
}
