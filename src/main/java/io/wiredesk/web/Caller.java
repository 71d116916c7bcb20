package io.wiredesk.web;

import java.io.Serializable;
import java.security.Principal;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.AuthorityUtils;

/** Whoever showed a valid token. The hash tells it from a later token of the same name. */
public record Caller(String name, Role role, String hash) implements Principal, Serializable {
  Authentication authentication() {
    return UsernamePasswordAuthenticationToken.authenticated(
        this, null, AuthorityUtils.createAuthorityList("ROLE_" + role.name()));
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public String toString() {
    return name;
  }
}
