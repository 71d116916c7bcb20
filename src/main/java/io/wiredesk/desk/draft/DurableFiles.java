package io.wiredesk.desk.draft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import io.wiredesk.base.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.UUID;

/** Creates files that are whole or absent after a crash, and never replaces one. */
final class DurableFiles {
  private static final int LONGEST_SLUG = 50;

  private DurableFiles() {}

  /**
   * False if the file is there already.
   *
   * @throws InputException if it cannot be written
   */
  static boolean create(Path folder, String name, String text) {
    Path file = folder.resolve(name);
    Path part = folder.resolve("." + UUID.randomUUID() + ".part");
    try {
      Files.createDirectories(folder);
      try {
        Files.write(part, text.getBytes(UTF_8), CREATE_NEW, WRITE, SYNC);
        Files.move(part, file);
      } finally {
        Files.deleteIfExists(part);
      }
      if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        try (FileChannel entries = FileChannel.open(folder, READ)) {
          entries.force(true);
        }
      }
      return true;
    } catch (IOException e) {
      if (e instanceof FileAlreadyExistsException && Files.isRegularFile(file)) {
        return false;
      }
      throw new InputException("cannot write " + file + ": " + reason(e), e);
    }
  }

  static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new InputException("cannot read " + file + " as UTF-8 text: " + reason(e), e);
    }
  }

  /**
   * A file name from a title: letters, digits and hyphens alone, so it can name no other folder.
   */
  static String slug(String title) {
    String words =
        Normalizer.normalize(title, Normalizer.Form.NFKD)
            .toLowerCase(Locale.ROOT)
            .replaceAll("[\\p{M}'’]", "")
            .replaceAll("[^a-z0-9]+", "-");
    String cut =
        words.length() <= LONGEST_SLUG
            ? words
            : words.substring(0, LONGEST_SLUG + 1).replaceFirst("-[^-]*$", "");
    return cut.replaceAll("^-|-$", "");
  }

  private static String reason(IOException failure) {
    if (failure instanceof FileAlreadyExistsException inTheWay) {
      return inTheWay.getFile() + " is in the way";
    }
    return failure instanceof FileSystemException refusal && refusal.getReason() != null
        ? refusal.getReason()
        : failure.toString();
  }
}
