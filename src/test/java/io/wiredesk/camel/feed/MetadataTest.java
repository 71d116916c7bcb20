package io.wiredesk.camel.feed;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.base.Json;
import io.wiredesk.config.EndpointSpec;
import java.io.IOException;
import java.util.Locale;
import org.apache.camel.impl.DefaultCamelContext;
import org.junit.jupiter.api.Test;

class MetadataTest {
  @Test
  void camelFindsEveryOptionDescribed() throws IOException {
    try (DefaultCamelContext camel = new DefaultCamelContext(false)) {
      String schema = camel.getComponentParameterJsonSchema("feed");

      assertThat(Json.MAPPER.readTree(schema).get("properties").propertyNames())
          .as("run ./mvnw -Pmetadata process-classes after changing FeedParameters")
          .map(name -> name.replaceAll("([A-Z])", "-$1").toLowerCase(Locale.ROOT))
          .containsAll(EndpointSpec.names());
    }
  }
}
