package io.wiredesk.camel.reload;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.apache.camel.spi.TransactedPolicy;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.util.ClassUtils;

/** The names and types of the beans that routes may use. None of them is created to find out. */
public final class DeclaredBeans {
  /** What Spring Boot and Camel add for a database. */
  private static final Map<String, Class<?>> CONFIGURED =
      Map.of(
          "dataSource", DataSource.class,
          "transactionManager", PlatformTransactionManager.class,
          "PROPAGATION_REQUIRED", TransactedPolicy.class);

  private DeclaredBeans() {}

  /** Those of a running application. */
  public static Map<String, Class<?>> of(ListableBeanFactory factory) {
    Map<String, Class<?>> beans = new HashMap<>();
    for (String name : factory.getBeanNamesForType(Object.class, true, false)) {
      Class<?> actual = factory.getType(name, false);
      if (actual != null) {
        // A lambda's class can be neither named nor instantiated.
        Class<?> type = actual.isHidden() ? actual.getInterfaces()[0] : actual;
        beans.put(name, type);
        List.of(factory.getAliases(name)).forEach(alias -> beans.put(alias, type));
      }
    }
    return beans;
  }

  /** Those of the {@code @Bean} methods in a package, without Spring. */
  public static Map<String, Class<?>> inPackage(String name) {
    Map<String, Class<?>> beans = new HashMap<>(CONFIGURED);
    String pattern = "classpath*:" + name.replace('.', '/') + "/*.class";
    try {
      for (Resource file : new PathMatchingResourcePatternResolver().getResources(pattern)) {
        String simpleName = String.valueOf(file.getFilename()).replace(".class", "");
        for (Method method :
            ClassUtils.resolveClassName(name + "." + simpleName, null).getDeclaredMethods()) {
          namesOf(method).forEach(bean -> beans.put(bean, method.getReturnType()));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot list the classes of " + name + ": " + e, e);
    }
    return beans;
  }

  private static List<String> namesOf(Method method) {
    Bean bean = method.getAnnotation(Bean.class);
    if (bean == null) {
      return List.of();
    }
    String[] given = bean.value().length > 0 ? bean.value() : bean.name();
    return given.length > 0 ? List.of(given) : List.of(method.getName());
  }
}
