package io.wiredesk.web;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.core.Authentication;
import org.springframework.security.web.authentication.SavedRequestAwareAuthenticationSuccessHandler;

/** Turns the sign-in form's token into a session, and goes on to the page that was asked for. */
final class SignIn extends SavedRequestAwareAuthenticationSuccessHandler
    implements AuthenticationManager {
  // Until sign-in a session has the container's short life, since anyone can open one.
  private static final Duration IDLE_SESSION = Duration.ofHours(12);

  private final Callers callers;

  SignIn(Callers callers) {
    this.callers = callers;
  }

  @Override
  public Authentication authenticate(Authentication form) {
    return callers
        .withHash(Tokens.hash(String.valueOf(form.getCredentials())))
        .filter(caller -> caller.role() != Role.TOOL)
        .orElseThrow(() -> new BadCredentialsException("not an editor's or engineer's token"))
        .authentication();
  }

  @Override
  public void onAuthenticationSuccess(
      HttpServletRequest request, HttpServletResponse response, Authentication authentication)
      throws ServletException, IOException {
    request.getSession().setMaxInactiveInterval((int) IDLE_SESSION.toSeconds());
    super.onAuthenticationSuccess(request, response, authentication);
  }
}
