package io.wiredesk.fuzz;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Replays each fuzz target on its seeds, without the fuzzer. A target is a public class of this
 * package with {@code public static void fuzzerTestOneInput(byte[])}, and its seeds are the files
 * in the folder of its name under {@code src/test/resources/fuzz}. {@code .ci/fuzz} fuzzes it.
 */
class SeedsTest {
  static List<Path> seeds() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/fuzz"))) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyTargetPassesOnItsSeeds(Path seed) throws Exception {
    Method target =
        Class.forName("io.wiredesk.fuzz." + seed.getParent().getFileName())
            .getMethod("fuzzerTestOneInput", byte[].class);
    Object input = Files.readAllBytes(seed);

    assertThatCode(() -> target.invoke(null, input)).as(seed.toString()).doesNotThrowAnyException();
  }
}
