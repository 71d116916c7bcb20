package io.wiredesk;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.wiredesk.cli.Main;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayersTest {
  /** A package uses only those on rows above its own. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("base"),
          List.of("item", "store"),
          List.of("fetch", "work", "memory"),
          List.of("feed", "article", "filter", "topic", "model"),
          List.of("config"),
          List.of("delivery"),
          List.of("source"),
          List.of("inbox"),
          List.of("desk", "action", "toolkit"),
          List.of("camel"),
          List.of("ops"),
          List.of("web"),
          List.of("app"),
          List.of("cli"));

  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

  private static String[] packages(int fromRow) {
    return LAYERS.subList(fromRow, LAYERS.size()).stream()
        .flatMap(List::stream)
        .map(name -> "io.wiredesk." + name + "..")
        .toArray(String[]::new);
  }

  @Test
  void everyPackageIsOnARow() {
    classes().should().resideInAnyPackage(packages(0)).check(SOURCE);
  }

  @Test
  void aPackageUsesOnlyRowsAboveItsOwn() {
    for (int row = 0; row < LAYERS.size(); row++) {
      for (String name : LAYERS.get(row)) {
        String own = "io.wiredesk." + name + "..";
        noClasses()
            .that()
            .resideInAPackage(own)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(
                List.of(packages(row)).stream()
                    .filter(each -> !each.equals(own))
                    .toArray(String[]::new))
            .check(SOURCE);
      }
    }
  }

  @Test
  void thePartsOfAFeatureFormNoCycle() {
    slices().matching("io.wiredesk.(**)").should().beFreeOfCycles().check(SOURCE);
  }
}
