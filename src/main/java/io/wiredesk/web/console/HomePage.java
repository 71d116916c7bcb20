package io.wiredesk.web.console;

import jakarta.servlet.http.HttpServletRequest;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

/** Where each role starts. */
@Controller
public final class HomePage {
  private final QueuePage queue;
  private final OverviewPage overview;

  public HomePage(QueuePage queue, OverviewPage overview) {
    this.queue = queue;
    this.overview = overview;
  }

  @GetMapping("/")
  ModelAndView home(HttpServletRequest request) {
    return Views.isEngineer(request) ? overview.overview() : queue.queue(null, null);
  }
}
