package io.wiredesk.web;

import io.wiredesk.base.InputException;
import io.wiredesk.base.NotFoundException;
import io.wiredesk.base.UsageException;
import io.wiredesk.desk.brief.RefusedException;
import io.wiredesk.store.Faults;
import io.wiredesk.store.Sql;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.sql.SQLException;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.Ordered;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.http.HttpStatus;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.transaction.CannotCreateTransactionException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.util.DisconnectedClientHelper;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Answers a failed API call with a problem document that names the cause. */
public final class Problems implements HandlerExceptionResolver, Ordered {
  private static final Logger LOG = LoggerFactory.getLogger(Problems.class);
  private static final String DATA_EXCEPTION = "22"; // the class of SQL states

  private record Answer(HttpStatus status, String detail) {}

  @Override
  public int getOrder() {
    return HIGHEST_PRECEDENCE;
  }

  @Override
  public @Nullable ModelAndView resolveException(
      HttpServletRequest request,
      HttpServletResponse response,
      @Nullable Object handler,
      Exception failure) {
    if (!Paths.FOR_PROGRAMS.matches(request) || response.isCommitted()) {
      return null;
    }
    if (failure instanceof ErrorResponse known) {
      known.getHeaders().forEach((name, all) -> response.setHeader(name, String.join(", ", all)));
    }
    Answer answer = ours(failure);
    if (answer == null) {
      answer = frameworks(failure, request);
    }
    try {
      response.resetBuffer();
      Refusals.problem(response, answer.status(), answer.detail());
    } catch (IOException e) {
      LOG.debug("The client left before its answer", e);
    }
    return new ModelAndView();
  }

  private static @Nullable Answer ours(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      HttpStatus status = statusOf(cause);
      if (status != null) {
        return new Answer(status, String.valueOf(cause.getMessage()));
      }
    }
    return null;
  }

  private static @Nullable HttpStatus statusOf(Throwable cause) {
    if (cause instanceof UsageException || cause instanceof InvalidPathException) {
      return HttpStatus.BAD_REQUEST;
    } else if (cause instanceof NotFoundException) {
      return HttpStatus.NOT_FOUND;
    } else if (cause instanceof RefusedException) {
      return HttpStatus.CONFLICT;
    } else if (cause instanceof InputException) {
      return HttpStatus.UNPROCESSABLE_CONTENT;
    }
    return cause instanceof UncheckedIOException ? HttpStatus.INTERNAL_SERVER_ERROR : null;
  }

  private static Answer frameworks(Exception failure, HttpServletRequest request) {
    if (failure instanceof HttpMessageNotReadableException) {
      return new Answer(HttpStatus.BAD_REQUEST, faultOfBody(failure.getCause()));
    } else if (failure instanceof MethodArgumentTypeMismatchException mismatch) {
      return new Answer(
          HttpStatus.BAD_REQUEST, mismatch.getName() + " cannot be '" + mismatch.getValue() + "'");
    } else if (failure instanceof InvalidParameterException) {
      return new Answer(HttpStatus.BAD_REQUEST, "the query is not percent-encoded UTF-8");
    } else if (isUnfitForDatabase(failure)) {
      return new Answer(HttpStatus.BAD_REQUEST, "the database cannot hold a value, such as U+0000");
    } else if (failure instanceof HttpMediaTypeNotSupportedException) {
      return new Answer(
          HttpStatus.UNSUPPORTED_MEDIA_TYPE, "send the body with Content-Type: application/json");
    } else if (failure instanceof ErrorResponse known) {
      HttpStatus status = HttpStatus.valueOf(known.getStatusCode().value());
      return new Answer(
          status,
          status == HttpStatus.NOT_FOUND
              ? "there is no such endpoint. /api/openapi.json lists them"
              : Objects.requireNonNullElse(known.getBody().getDetail(), status.getReasonPhrase()));
    } else if (Faults.isOutage(failure)) {
      return new Answer(
          HttpStatus.SERVICE_UNAVAILABLE, "the database does not answer: " + Sql.cause(failure));
    } else if (failure instanceof DataAccessResourceFailureException
        || failure instanceof CannotCreateTransactionException) {
      return new Answer(HttpStatus.SERVICE_UNAVAILABLE, "the database does not answer");
    }
    if (!DisconnectedClientHelper.isClientDisconnectedException(failure)) {
      LOG.error("{} {} failed", request.getMethod(), request.getRequestURI(), failure);
    }
    return new Answer(HttpStatus.INTERNAL_SERVER_ERROR, "the call failed. The log has the cause");
  }

  private static boolean isUnfitForDatabase(Exception failure) {
    return failure.getCause() instanceof SQLException sql
        && String.valueOf(sql.getSQLState()).startsWith(DATA_EXCEPTION);
  }

  /** Quotes no part of the body, which may hold a secret. */
  private static String faultOfBody(@Nullable Throwable cause) {
    if (cause instanceof UnrecognizedPropertyException unknown) {
      return "there is no field %s. Use: %s"
          .formatted(
              unknown.getPropertyName(),
              unknown.getKnownPropertyIds().stream()
                  .map(String::valueOf)
                  .sorted()
                  .collect(Collectors.joining(", ")));
    } else if (cause instanceof DatabindException wrong && !wrong.getPath().isEmpty()) {
      return "the field " + wrong.getPath().get(0).getPropertyName() + " has the wrong type";
    } else if (cause instanceof JacksonException broken
        && !(cause instanceof DatabindException)
        && broken.getLocation() != null) {
      return "the body is not valid JSON, at line %d, column %d"
          .formatted(broken.getLocation().getLineNr(), broken.getLocation().getColumnNr());
    }
    return "the body must be one JSON object";
  }
}
