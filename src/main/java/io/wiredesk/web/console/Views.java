package io.wiredesk.web.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.web.servlet.View;
import org.springframework.web.servlet.ViewResolver;

/** Renders a {@link Page}, with what every template may use. */
public final class Views implements ViewResolver, Ordered {
  static final String PREFIX = "console:";

  private final Clock clock;
  private final Attention attention;

  public Views(Clock clock, Attention attention) {
    this.clock = clock;
    this.attention = attention;
  }

  @Override
  public @Nullable View resolveViewName(String name, Locale locale) {
    if (!name.startsWith(PREFIX)) {
      return null;
    }
    return (model, request, response) -> {
      Map<String, Object> values = common(request);
      if (model != null) {
        values.putAll(model);
      }
      byte[] html = Templates.fill(name.substring(PREFIX.length()), values).getBytes(UTF_8);
      response.setContentType("text/html;charset=UTF-8");
      response.setContentLength(html.length);
      response.getOutputStream().write(html);
    };
  }

  @Override
  public int getOrder() {
    return HIGHEST_PRECEDENCE;
  }

  static boolean isEngineer(HttpServletRequest request) {
    return request.isUserInRole("ENGINEER");
  }

  private Map<String, Object> common(HttpServletRequest request) {
    Map<String, String> typed = new HashMap<>();
    request.getParameterMap().forEach((name, given) -> typed.put(name, given[0]));
    Map<String, Object> values = new HashMap<>();
    values.put("typed", typed);
    values.put("show", new Show(clock.instant()));
    values.put("attention", attention);
    values.put("user", request.getRemoteUser());
    values.put("engineer", isEngineer(request));
    values.put("csrf", request.getAttribute(CsrfToken.class.getName()));
    return values;
  }
}
