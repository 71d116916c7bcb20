package io.wiredesk.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.security.web.authentication.logout.SecurityContextLogoutHandler;
import org.springframework.web.filter.OncePerRequestFilter;

/** Checks the token behind each request: the one it bears, or the one its session began with. */
final class TokenFilter extends OncePerRequestFilter {
  private static final String SCHEME = "Bearer ";

  private final Callers callers;

  TokenFilter(Callers callers) {
    this.callers = callers;
  }

  static @Nullable String bearer(HttpServletRequest request) {
    String header = request.getHeader(HttpHeaders.AUTHORIZATION);
    return header != null && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
        ? header.substring(SCHEME.length())
        : null;
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    String bearer = bearer(request);
    String hash = bearer == null ? hashOfSession() : Tokens.hash(bearer);
    if (hash == null) {
      chain.doFilter(request, response);
      return;
    }
    Optional<Caller> caller;
    try {
      caller =
          Paths.MONITORING.matches(request) ? callers.forMonitoring(hash) : callers.withHash(hash);
    } catch (DataAccessException e) {
      Refusals.send(
          request,
          response,
          HttpStatus.SERVICE_UNAVAILABLE,
          "the database does not answer, so the token cannot be checked");
      return;
    }
    if (bearer == null) {
      if (caller.isEmpty()) {
        new SecurityContextLogoutHandler().logout(request, response, null);
      }
    } else if (caller.isPresent()) {
      SecurityContextHolder.setContext(new SecurityContextImpl(caller.get().authentication()));
    } else {
      Refusals.unknownToken(response);
      return;
    }
    chain.doFilter(request, response);
  }

  static @Nullable String hashOfSession() {
    Authentication session = SecurityContextHolder.getContext().getAuthentication();
    return session != null && session.getPrincipal() instanceof Caller caller
        ? caller.hash()
        : null;
  }
}
