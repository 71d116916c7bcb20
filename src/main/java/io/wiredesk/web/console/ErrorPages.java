package io.wiredesk.web.console;

import io.wiredesk.base.InputException;
import io.wiredesk.base.UsageException;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.TypeMismatchException;
import org.springframework.boot.webmvc.autoconfigure.error.ErrorViewResolver;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.validation.BindException;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.servlet.ModelAndView;

/** What a browser is shown when there is no page to go back to. */
@ControllerAdvice(basePackageClasses = ErrorPages.class)
@Order(Ordered.HIGHEST_PRECEDENCE)
public final class ErrorPages implements ErrorViewResolver {
  @ExceptionHandler
  ModelAndView misused(UsageException e) {
    return page(HttpStatus.BAD_REQUEST, e.getMessage());
  }

  /** A form's refusal is shown beside the form, so what comes here is a failed look-up. */
  @ExceptionHandler
  ModelAndView missing(InputException e) {
    return page(HttpStatus.NOT_FOUND, e.getMessage());
  }

  @ExceptionHandler({TypeMismatchException.class, BindException.class})
  ModelAndView malformed() {
    return page(HttpStatus.BAD_REQUEST, "The address or form has something else for a number");
  }

  @Override
  public ModelAndView resolveErrorView(
      HttpServletRequest request, HttpStatus status, Map<String, Object> model) {
    Object reason = request.getAttribute(RequestDispatcher.ERROR_MESSAGE);
    return page(status, status.is5xxServerError() ? null : (String) reason);
  }

  private static ModelAndView page(HttpStatusCode status, @Nullable String reason) {
    ModelAndView page = Page.of("error");
    page.setStatus(status);
    return page.addObject("status", status.value()).addObject("reason", reason);
  }
}
