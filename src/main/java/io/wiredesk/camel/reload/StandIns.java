package io.wiredesk.camel.reload;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.sql.DataSource;
import org.apache.camel.Component;
import org.apache.camel.component.stub.StubComponent;
import org.apache.camel.spi.BeanRepository;
import org.apache.camel.spi.TransactedPolicy;
import org.jspecify.annotations.Nullable;
import org.springframework.objenesis.ObjenesisStd;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.util.ClassUtils;

/**
 * Beans that have the names and types of the real ones but are never constructed, so that routes
 * can be built around them without a database.
 */
final class StandIns implements BeanRepository {
  private static final Set<Class<?>> FOUND_BY_TYPE =
      Set.of(DataSource.class, PlatformTransactionManager.class, TransactedPolicy.class);

  private final Map<String, Class<?>> types;

  StandIns(Map<String, Class<?>> types) {
    this.types = types;
  }

  /** Whether a failure could come from a stand-in's emptiness, and so says nothing of the route. */
  static boolean mayHaveCaused(Throwable failure) {
    return RouteFaults.chain(failure).stream().anyMatch(NullPointerException.class::isInstance);
  }

  @Override
  public @Nullable Object lookupByName(String name) {
    return lookupByNameAndType(name, Object.class);
  }

  @Override
  public <T> @Nullable T lookupByNameAndType(String name, Class<T> wanted) {
    Class<?> type = types.get(name);
    if (type == null
        || !(wanted.isAssignableFrom(type) || (type == Object.class && wanted.isInterface()))) {
      return null;
    }
    Object standIn;
    if (Component.class.isAssignableFrom(type)) {
      standIn = new StubComponent();
    } else if (wanted.isInterface()
        || type.isInterface()
        || DataSource.class.isAssignableFrom(type)) {
      standIn = idle(wanted.isInterface() ? wanted : type.isInterface() ? type : DataSource.class);
    } else {
      standIn =
          Modifier.isAbstract(type.getModifiers())
              ? new Object()
              : new ObjenesisStd().newInstance(type);
    }
    return wanted.isInstance(standIn) ? wanted.cast(standIn) : null;
  }

  @Override
  public <T> Map<String, T> findByTypeWithName(Class<T> wanted) {
    Map<String, T> found = new HashMap<>();
    if (FOUND_BY_TYPE.contains(wanted)) {
      types.entrySet().stream()
          .filter(bean -> wanted.isAssignableFrom(bean.getValue()))
          .findFirst()
          .ifPresent(bean -> found.put(bean.getKey(), wanted.cast(idle(wanted))));
    }
    return found;
  }

  @Override
  public <T> Set<T> findByType(Class<T> wanted) {
    return new HashSet<>(findByTypeWithName(wanted).values());
  }

  private static Object idle(Class<?> type) {
    return Proxy.newProxyInstance(
        ClassUtils.getDefaultClassLoader(), new Class<?>[] {type}, StandIns::answer);
  }

  /** Does nothing. A policy, asked to wrap a processor, gives that processor back. */
  private static @Nullable Object answer(
      Object self, Method method, Object @Nullable [] arguments) {
    Class<?> result = method.getReturnType();
    if (result.isPrimitive()) {
      return result == void.class ? null : Array.get(Array.newInstance(result, 1), 0);
    }
    return arguments == null
        ? null
        : Arrays.stream(arguments).filter(result::isInstance).findFirst().orElse(null);
  }
}
