package io.wiredesk.ops.backup;

import static java.nio.file.StandardOpenOption.WRITE;

import io.wiredesk.base.InputException;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** The zip file that a backup is. */
final class Archive {
  private Archive() {}

  /** Writes files under these names. The archive is whole or absent, and for its owner alone. */
  static void pack(Map<String, Path> files, Path archive) throws IOException {
    Path part = Files.createTempFile(archive.getParent(), ".backup", ".part");
    try {
      try (ZipOutputStream zip =
          new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(part)))) {
        zip.setLevel(Deflater.BEST_SPEED);
        for (Map.Entry<String, Path> file : files.entrySet()) {
          zip.putNextEntry(new ZipEntry(file.getKey()));
          Files.copy(file.getValue(), zip);
        }
      }
      try (FileChannel written = FileChannel.open(part, WRITE)) {
        written.force(true);
      }
      Files.move(part, archive, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(part);
    }
  }

  /** Writes out every file, having checked it, and returns their names. */
  static List<String> unpack(Path archive, Path folder) throws IOException {
    List<String> names = new ArrayList<>();
    try (ZipFile zip = new ZipFile(archive.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (!entry.isDirectory()) {
          names.add(unpack(zip, entry, folder));
        }
      }
    } catch (ZipException | EOFException e) {
      throw new InputException(archive + " is damaged, or not a backup: " + e.getMessage(), e);
    }
    return names;
  }

  private static String unpack(ZipFile zip, ZipEntry entry, Path folder) throws IOException {
    Path file = folder.resolve(entry.getName()).normalize();
    if (!file.startsWith(folder)) {
      throw new ZipException(entry.getName() + " lies outside the home");
    }
    Files.createDirectories(file.getParent());
    try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
      Files.copy(in, file);
      if (in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException(entry.getName() + " has the wrong checksum");
      }
    }
    return nameOf(folder, file);
  }

  static String nameOf(Path root, Path file) {
    return root.relativize(file).toString().replace(file.getFileSystem().getSeparator(), "/");
  }
}
