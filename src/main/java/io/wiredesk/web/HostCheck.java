package io.wiredesk.web;

import io.wiredesk.base.Hosts;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;
import org.springframework.web.filter.OncePerRequestFilter;

/** Refuses a request for a name that is not ours, as a page on a rebound DNS name would send. */
final class HostCheck extends OncePerRequestFilter {
  private static final Pattern ADDRESS = Pattern.compile("[0-9.]+|\\[[0-9a-f:.]+]");

  private final Set<String> hosts;

  HostCheck(Set<String> hosts) {
    this.hosts = hosts;
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    String host = request.getServerName().toLowerCase(Locale.ROOT);
    // A load balancer probes each node by an address that nobody knows beforehand.
    if (hosts.contains(host)
        || (ADDRESS.matcher(host).matches() && Paths.HEALTH.matches(request))) {
      chain.doFilter(request, response);
    } else {
      Refusals.problem(
          response,
          HttpStatus.MISDIRECTED_REQUEST,
          "this server does not answer to " + host + ". Add it to the setting " + Hosts.SETTING);
    }
  }
}
