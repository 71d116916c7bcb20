package io.wiredesk.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Refuses a body past {@code wiredesk.limits.api-body-size}. It runs after authorization, so nobody
 * without a token can make the server hold one.
 */
final class BodyLimit extends OncePerRequestFilter {
  private final int limit;

  BodyLimit(int limit) {
    this.limit = limit;
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    long length = request.getContentLengthLong();
    HttpServletRequest passed = request;
    // The MCP transport and the container's form parser count what they read themselves.
    if (request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null
        && Paths.FOR_PROGRAMS.matches(request)
        && !Paths.HEALTH.matches(request)
        && !Paths.MCP.matches(request)) {
      byte[] body = request.getInputStream().readNBytes(limit + 1);
      length = body.length;
      passed = new Buffered(request, body);
    }
    if (length > limit) {
      Refusals.send(
          request,
          response,
          HttpStatus.CONTENT_TOO_LARGE,
          "the body is larger than " + limit + " bytes (wiredesk.limits.api-body-size)");
    } else {
      chain.doFilter(passed, response);
    }
  }

  private static final class Buffered extends HttpServletRequestWrapper {
    private final ByteArrayInputStream body;

    Buffered(HttpServletRequest request, byte[] body) {
      super(request);
      this.body = new ByteArrayInputStream(body);
    }

    @Override
    public ServletInputStream getInputStream() {
      return new ServletInputStream() {
        @Override
        public int read() {
          return body.read();
        }

        @Override
        public int read(byte[] into, int offset, int length) {
          return body.read(into, offset, length);
        }

        @Override
        public boolean isFinished() {
          return body.available() == 0;
        }

        @Override
        public boolean isReady() {
          return true;
        }

        @Override
        public void setReadListener(ReadListener listener) {
          throw new IllegalStateException("the body has been read already");
        }
      };
    }
  }
}
