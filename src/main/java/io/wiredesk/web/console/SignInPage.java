package io.wiredesk.web.console;

import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

/** The sign-in form. Spring Security takes what it sends. */
@Controller
public final class SignInPage {
  @GetMapping("/login")
  ModelAndView form() {
    return Page.of("login");
  }
}
