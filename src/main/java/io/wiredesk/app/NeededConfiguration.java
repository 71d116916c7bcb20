package io.wiredesk.app;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.AutoConfigurationImportFilter;
import org.springframework.boot.autoconfigure.AutoConfigurationMetadata;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.context.properties.source.ConfigurationPropertyState;
import org.springframework.context.EnvironmentAware;
import org.springframework.core.env.Environment;

/** Leaves out the auto-configuration that would only cost start-up time and memory. */
final class NeededConfiguration implements AutoConfigurationImportFilter, EnvironmentAware {
  /** Parts of class names. wiredesk declares these beans itself, or has no use for them. */
  private static final List<String> NEVER =
      List.of(
          ".actuate.",
          ".reactive.",
          ".metrics.",
          ".AopAuto",
          ".ProjectInfoAuto",
          ".TaskSchedulingAuto",
          ".MultipartAuto",
          ".boot.http.converter.",
          ".boot.jackson.",
          ".boot.jdbc.",
          ".boot.persistence.",
          "org.springframework.boot.security.",
          ".boot.transaction.");

  /** These only hand settings to Camel, so they load once there is a setting under the prefix. */
  private static final Map<String, String> ON_DEMAND =
      Map.of(
          ".camel.component.", "camel.component",
          ".camel.language.", "camel.language",
          ".springboot.JacksonDataFormat", "camel.dataformat",
          ".camel.model.rest.", "camel.rest",
          ".camel.spring.boot.vault.", "camel.vault");

  private Iterable<ConfigurationPropertySource> settings = List.of();

  @Override
  public void setEnvironment(Environment environment) {
    settings = ConfigurationPropertySources.get(environment);
  }

  @Override
  public boolean[] match(@Nullable String[] classes, AutoConfigurationMetadata metadata) {
    boolean[] needed = new boolean[classes.length];
    for (int i = 0; i < classes.length; i++) {
      String name = classes[i];
      needed[i] = name != null && isNeeded(name);
    }
    return needed;
  }

  private boolean isNeeded(String name) {
    List<String> prefixes =
        ON_DEMAND.keySet().stream().filter(name::contains).map(ON_DEMAND::get).toList();
    return NEVER.stream().noneMatch(name::contains)
        && (prefixes.isEmpty() || prefixes.stream().anyMatch(this::isSet));
  }

  private boolean isSet(String prefix) {
    for (ConfigurationPropertySource source : settings) {
      if (source.containsDescendantOf(ConfigurationPropertyName.of(prefix))
          == ConfigurationPropertyState.PRESENT) {
        return true;
      }
    }
    return false;
  }
}
