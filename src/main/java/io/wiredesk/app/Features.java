package io.wiredesk.app;

import java.util.ArrayList;
import java.util.List;

/** The bean declarations that make up the product. Nothing is found by scanning. */
final class Features {
  private Features() {}

  static List<Class<?>> of(boolean serving) {
    List<Class<?>> features = new ArrayList<>();
    features.add(CoreBeans.class);
    features.add(UpkeepBeans.class);

    // Polling and admitting
    features.add(PollBeans.class);

    // Delivery
    features.add(DeliveryBeans.class);

    // The action
    features.add(ActionBeans.class);

    // Triage
    features.add(TriageBeans.class);

    // Briefs and drafts
    features.add(DeskBeans.class);

    if (serving) {
      // Security, API and management
      features.add(WebBeans.class);
      features.add(ApiBeans.class);
      features.add(ManagementBeans.class);

      // The console
      features.add(ConsoleBeans.class);
    }
    return features;
  }
}
