package io.wiredesk.app;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.testing.Installation;
import org.apache.camel.CamelContext;
import org.apache.camel.component.seda.SedaComponent;
import org.junit.jupiter.api.Test;

class NeededConfigurationTest {
  @Test
  void aComponentStillTakesItsSettings() {
    try (Installation wiredesk = new Installation()) {
      wiredesk.variables.put("CAMEL_COMPONENT_SEDA_QUEUESIZE", "7");

      CamelContext camel = wiredesk.bean(CamelContext.class);

      assertThat(camel.getComponent("seda", SedaComponent.class).getQueueSize()).isEqualTo(7);
    }
  }
}
