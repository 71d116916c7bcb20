package io.wiredesk.cli;

import io.wiredesk.camel.reload.DeclaredBeans;
import io.wiredesk.camel.reload.HomeCheck;
import io.wiredesk.desk.brief.ModelCalls;
import io.wiredesk.desk.triage.Audience;
import io.wiredesk.desk.triage.Inventory;
import java.io.IOException;
import org.springframework.boot.env.YamlPropertySourceLoader;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.io.ClassPathResource;
import picocli.CommandLine.Command;

@Command(name = "check", description = "Validate the home's settings, sources and routes.")
final class CheckVerb extends Verb {
  @Override
  public Integer call() throws IOException {
    home().limits();
    home().retention();
    ModelCalls.settingsOf(home());
    Inventory.addresses(home());
    Audience.from(home().settings());
    HomeCheck check = HomeCheck.of(home(), settings(), DeclaredBeans.inPackage("io.wiredesk.app"));
    check.errors().forEach(fault -> terminal().note(fault.toString()));
    check.warnings().forEach(warning -> terminal().note("warning: " + warning));
    if (json) {
      terminal().json(check);
    } else if (check.errors().isEmpty()) {
      terminal()
          .line("No faults. Sources: " + check.sources() + ". Routes: " + check.routes() + ".");
    }
    return check.errors().isEmpty() ? 0 : 2;
  }

  /** The home's settings over the shipped ones, as the routes' placeholders would see them. */
  private ConfigurableEnvironment settings() throws IOException {
    ConfigurableEnvironment settings = home().settings().toEnvironment();
    ClassPathResource shipped = new ClassPathResource("application.yaml");
    if (shipped.exists()) {
      new YamlPropertySourceLoader()
          .load("shipped", shipped)
          .forEach(settings.getPropertySources()::addLast);
    }
    return settings;
  }
}
