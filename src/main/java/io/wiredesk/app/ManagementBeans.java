package io.wiredesk.app;

import io.wiredesk.camel.reload.LiveRoutes;
import io.wiredesk.ops.Routes;
import io.wiredesk.ops.health.Health;
import io.wiredesk.store.Database;
import org.apache.camel.CamelContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Health, metrics and MBeans. */
@Configuration(proxyBeanMethods = false)
class ManagementBeans {
  @Bean
  Routes routes(CamelContext camel) {
    return new Routes(camel);
  }

  @Bean
  Health health(Database database, Routes routes, LiveRoutes files) {
    return new Health(database, routes, files);
  }
}
