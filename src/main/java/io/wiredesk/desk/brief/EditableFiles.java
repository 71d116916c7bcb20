package io.wiredesk.desk.brief;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wiredesk.base.Home;
import io.wiredesk.base.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.core.io.ClassPathResource;

/** Prompts and templates. The jar carries them, and a file of the same name in the home wins. */
public final class EditableFiles {
  private final Home home;

  public EditableFiles(Home home) {
    this.home = home;
  }

  /** Reads the file anew each time, so an edit needs no restart. */
  public String read(String name) {
    Path own = home.root().resolve(name);
    try {
      return Files.exists(own) ? Files.readString(own) : shipped(name);
    } catch (IOException e) {
      throw new UsageException("cannot read " + own + " as UTF-8 text: " + e, e);
    }
  }

  /** The jar's version. */
  public static String shipped(String name) {
    try {
      return new ClassPathResource("desk/" + name).getContentAsString(UTF_8);
    } catch (IOException e) {
      throw new UsageException("there is no " + name + " in the home", e);
    }
  }
}
