package io.wiredesk.web.console;

import freemarker.core.TemplateClassResolver;
import freemarker.template.Configuration;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Locale;
import java.util.Map;

/** Fills the templates, which escape every value. The engine loads with the first page. */
final class Templates {
  private static final Configuration ENGINE = engine();

  private Templates() {}

  static String fill(String name, Map<String, ?> model) throws IOException, TemplateException {
    StringWriter html = new StringWriter();
    ENGINE.getTemplate(name + ".ftlh").process(model, html);
    return html.toString();
  }

  private static Configuration engine() {
    Configuration engine = new Configuration(Configuration.VERSION_2_3_34);
    engine.setClassForTemplateLoading(Templates.class, "/console/templates");
    engine.setDefaultEncoding("UTF-8");
    engine.setOutputEncoding("UTF-8");
    engine.setLocale(Locale.ENGLISH);
    engine.setLocalizedLookup(false);
    engine.setNumberFormat("c");
    engine.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
    engine.setLogTemplateExceptions(false);
    engine.setNewBuiltinClassResolver(TemplateClassResolver.ALLOWS_NOTHING_RESOLVER);
    engine.addAutoImport("ui", "parts.ftlh");
    engine.addAutoImport("layout", "layout.ftlh");
    return engine;
  }
}
