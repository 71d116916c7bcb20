package io.wiredesk.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A web server on loopback that plays feed host, page host or webhook receiver, and records what it
 * is asked. A path is matched with its query first, then without; any other is a 404.
 */
public final class Site implements AutoCloseable {
  static {
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  /** A request as it arrived. {@code path} includes the query. */
  public record Received(String method, String path, Headers headers, String body) {
    public @Nullable String header(String name) {
      return headers.getFirst(name);
    }
  }

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<String, HttpHandler> handlers = new ConcurrentHashMap<>();
  private final Queue<Received> received = new ConcurrentLinkedQueue<>();

  public Site() {
    this(0);
  }

  /** On a given port, to bring back a site that was closed. */
  public Site(int port) {
    try {
      server =
          HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 256);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  public int port() {
    return server.getAddress().getPort();
  }

  public String url(String path) {
    return "http://127.0.0.1:" + port() + path;
  }

  /** Serves text as HTML if it has an {@code <html} tag, else as XML. Returns its address. */
  public String serve(String path, String body) {
    return serve(path, body, typeOf(body));
  }

  public String serve(String path, String body, String contentType) {
    return serve(path, body.getBytes(UTF_8), contentType);
  }

  public String serve(String path, byte[] body, String contentType) {
    return answer(path, exchange -> reply(exchange, 200, body, "Content-Type", contentType));
  }

  /** Serves text with an ETag made from it, and answers 304 to a request that has that ETag. */
  public String serveWithEtag(String path, String body) {
    String etag = "\"" + Integer.toHexString(body.hashCode()) + "\"";
    return answer(
        path,
        exchange -> {
          if (etag.equals(exchange.getRequestHeaders().getFirst("If-None-Match"))) {
            reply(exchange, 304, "", "ETag", etag);
          } else {
            reply(exchange, 200, body, "ETag", etag, "Content-Type", typeOf(body));
          }
        });
  }

  public String redirect(String path, String location) {
    return answer(path, exchange -> reply(exchange, 302, "", "Location", location));
  }

  /** Answers with these statuses in turn, and with the last from then on. */
  public String answer(String path, int... statuses) {
    AtomicInteger turn = new AtomicInteger();
    return answer(
        path,
        exchange ->
            reply(exchange, statuses[Math.min(turn.getAndIncrement(), statuses.length - 1)], ""));
  }

  /** The handler can read the request's body again. The exchange is closed for it. */
  public String answer(String path, HttpHandler handler) {
    handlers.put(path, handler);
    return url(path);
  }

  public List<Received> requests() {
    return List.copyOf(received);
  }

  /** The requests for a path, with any query. */
  public List<Received> requests(String path) {
    return received.stream()
        .filter(request -> request.path().equals(path) || request.path().startsWith(path + "?"))
        .toList();
  }

  public void forgetRequests() {
    received.clear();
  }

  /** For handlers. {@code headers} are names and values in turn. */
  public static void reply(HttpExchange exchange, int status, String body, String... headers)
      throws IOException {
    reply(exchange, status, body.getBytes(UTF_8), headers);
  }

  public static void reply(HttpExchange exchange, int status, byte[] body, String... headers)
      throws IOException {
    for (int i = 0; i < headers.length; i += 2) {
      exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
    }
    exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
    if (body.length > 0) {
      exchange.getResponseBody().write(body);
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      byte[] body = exchange.getRequestBody().readAllBytes();
      exchange.setStreams(new ByteArrayInputStream(body), null);
      String path = exchange.getRequestURI().toString();
      received.add(
          new Received(
              exchange.getRequestMethod(),
              path,
              exchange.getRequestHeaders(),
              new String(body, UTF_8)));
      HttpHandler handler =
          handlers.getOrDefault(path, handlers.get(exchange.getRequestURI().getPath()));
      if (handler == null) {
        reply(exchange, 404, "");
      } else {
        handler.handle(exchange);
      }
    }
  }

  private static String typeOf(String body) {
    return body.contains("<html") ? "text/html; charset=utf-8" : "application/xml; charset=utf-8";
  }
}
