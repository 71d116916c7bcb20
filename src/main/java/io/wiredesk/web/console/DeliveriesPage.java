package io.wiredesk.web.console;

import io.wiredesk.base.InputException;
import io.wiredesk.delivery.Deliveries;
import io.wiredesk.delivery.Delivery;
import io.wiredesk.delivery.Selection;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;
import org.springframework.web.util.UriComponentsBuilder;

/** Dead and waiting deliveries, to replay one by one or all together. */
@Controller
@RequestMapping("/ops/deliveries")
public final class DeliveriesPage {
  private final Deliveries deliveries;

  public DeliveriesPage(Deliveries deliveries) {
    this.deliveries = deliveries;
  }

  /** What the list shows: dead letters unless it is told otherwise. */
  record Filter(@Nullable String status, @Nullable String destination, @Nullable String id) {
    Selection selection() {
      String which = Objects.requireNonNullElse(Page.given(status), "dead");
      return new Selection(which, null, Page.given(destination), null, Page.given(id));
    }

    Filter withoutId() {
      return new Filter(status, destination, null);
    }

    String path() {
      return UriComponentsBuilder.fromPath("/ops/deliveries")
          .queryParam("status", selection().status())
          .queryParamIfPresent(
              "destination", Optional.ofNullable(Page.given(destination)).map(name -> "{name}"))
          .build(String.valueOf(destination))
          .toASCIIString();
    }
  }

  @GetMapping
  ModelAndView list(Filter filter, @RequestParam @Nullable Long after) {
    Selection selection = filter.selection();
    return Page.listing(
            "deliveries", deliveries.list(selection, after, Page.SIZE + 1), Delivery::id)
        .addObject("selection", selection);
  }

  @PostMapping("/replay")
  ModelAndView replay(Filter filter, RedirectAttributes next) {
    return Page.attempt(
        () -> {
          int replayed = deliveries.replay(filter.selection());
          if (replayed == 0) {
            throw new InputException(
                "nothing was replayed: since you opened this page, that was replayed or delivered");
          }
          String count = Page.count(replayed, "delivery is", "deliveries are");
          return Page.done(next, filter.path(), count + " being tried again.");
        },
        () -> list(filter.withoutId(), null));
  }
}
