package io.wiredesk.app;

import io.wiredesk.config.Catalog;
import io.wiredesk.ops.Routes;
import io.wiredesk.ops.health.DatabaseProbe;
import io.wiredesk.ops.health.Health;
import io.wiredesk.ops.health.Metrics;
import io.wiredesk.ops.jmx.MBeans;
import io.wiredesk.web.JolokiaRules;
import java.util.Map;
import java.util.Objects;
import org.apache.camel.CamelContext;
import org.jolokia.server.core.http.AgentServlet;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.ApplicationListener;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** Health, metrics and MBeans. */
@Configuration(proxyBeanMethods = false)
@Import({DatabaseProbe.class, Health.class, Metrics.class, MBeans.class})
class ManagementBeans {
  @Bean
  Routes routes(CamelContext camel) {
    return new Routes(camel);
  }

  /** Camel has its name in JMX only once it has started. */
  @Bean
  ApplicationListener<ApplicationStartedEvent> mbeanRegistration(
      MBeans mbeans, CamelContext camel, Catalog catalog) {
    return started -> mbeans.register(Objects.requireNonNull(camel.getManagementName()), catalog);
  }

  /** The container starts the agent at its first request. */
  @Bean
  ServletRegistrationBean<AgentServlet> jolokia() {
    var agent = new ServletRegistrationBean<>(new AgentServlet(new JolokiaRules()), "/jolokia/*");
    agent.setInitParameters(
        Map.of(
            "agentId", "wiredesk",
            "discoveryEnabled", "false",
            "disableDetectors", "true",
            "includeStackTrace", "false",
            "mimeType", "application/json"));
    return agent;
  }
}
