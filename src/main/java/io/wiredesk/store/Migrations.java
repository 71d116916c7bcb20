package io.wiredesk.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Collection;
import org.flywaydb.core.api.ResourceProvider;
import org.flywaydb.core.api.resource.LoadableResource;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;

/** Hands Flyway one dialect's scripts. Its own search would also find the other's. */
record Migrations(Collection<Resource> scripts) implements ResourceProvider {
  @Override
  public @Nullable LoadableResource getResource(String name) {
    return null; // no script has a configuration file
  }

  @Override
  public Collection<LoadableResource> getResources(String prefix, String[] suffixes) {
    return scripts.stream()
        .<LoadableResource>map(Script::new)
        .filter(script -> script.getFilename().startsWith(prefix))
        .toList();
  }

  private static final class Script extends LoadableResource {
    private final Resource file;

    Script(Resource file) {
      this.file = file;
    }

    @Override
    public Reader read() {
      try {
        return new InputStreamReader(file.getInputStream(), UTF_8);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public String getFilename() {
      return String.valueOf(file.getFilename());
    }

    @Override
    public String getAbsolutePath() {
      return getFilename();
    }

    @Override
    public String getAbsolutePathOnDisk() {
      return getFilename();
    }

    @Override
    public String getRelativePath() {
      return getFilename();
    }
  }
}
