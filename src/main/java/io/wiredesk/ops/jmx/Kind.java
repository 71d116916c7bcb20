package io.wiredesk.ops.jmx;

import io.wiredesk.base.InputException;
import io.wiredesk.base.UsageException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.management.Attribute;
import javax.management.AttributeList;
import javax.management.AttributeNotFoundException;
import javax.management.DynamicMBean;
import javax.management.MBeanAttributeInfo;
import javax.management.MBeanInfo;
import javax.management.MBeanOperationInfo;
import javax.management.ReflectionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.util.function.SingletonSupplier;

/**
 * A kind of MBean. An MBean of it holds only a name and reads its state when asked, with one query
 * for all attributes, so ten thousand cost little and none is ever stale.
 *
 * @param <S> the state of one
 */
final class Kind<S> {
  private static final Logger LOG = LoggerFactory.getLogger(Kind.class);

  private final String type;
  private final String description;
  private final Function<String, S> states;
  private final Map<String, Function<S, @Nullable Object>> attributes = new LinkedHashMap<>();
  private final Map<String, Function<String, String>> operations = new LinkedHashMap<>();
  private final List<MBeanAttributeInfo> attributeInfo = new ArrayList<>();
  private final List<MBeanOperationInfo> operationInfo = new ArrayList<>();
  private final SingletonSupplier<MBeanInfo> info = SingletonSupplier.of(this::describe);

  /** {@code states} gives the state for a name. */
  Kind(String type, String description, Function<String, S> states) {
    this.type = type;
    this.description = description;
    this.states = states;
  }

  String type() {
    return type;
  }

  Kind<S> number(String name, String meaning, Function<S, Number> value) {
    return attribute(name, long.class, meaning, state -> value.apply(state).longValue());
  }

  Kind<S> flag(String name, String meaning, Function<S, Boolean> value) {
    return attribute(name, boolean.class, meaning, value::apply);
  }

  Kind<S> text(String name, String meaning, Function<S, @Nullable String> value) {
    return attribute(name, String.class, meaning, value::apply);
  }

  Kind<S> texts(String name, String meaning, Function<S, List<String>> value) {
    return attribute(name, String[].class, meaning, s -> value.apply(s).toArray(String[]::new));
  }

  /** {@code action} gets the MBean's name, and says what it did. */
  Kind<S> operation(String name, String meaning, Function<String, String> action) {
    operations.put(name, action);
    operationInfo.add(
        new MBeanOperationInfo(
            name, meaning, null, String.class.getName(), MBeanOperationInfo.ACTION));
    return this;
  }

  DynamicMBean named(String name) {
    return new Instance(name);
  }

  private Kind<S> attribute(
      String name, Class<?> valueType, String meaning, Function<S, @Nullable Object> value) {
    attributes.put(name, value);
    attributeInfo.add(
        new MBeanAttributeInfo(name, valueType.getName(), meaning, true, false, false));
    return this;
  }

  private MBeanInfo describe() {
    return new MBeanInfo(
        "io.wiredesk." + type,
        description,
        attributeInfo.toArray(MBeanAttributeInfo[]::new),
        null,
        operationInfo.toArray(MBeanOperationInfo[]::new),
        null);
  }

  /** A JMX client has none of our classes, nor Spring's, so it is sent a failure of the JDK's. */
  private static <T> T forClient(Supplier<T> call) {
    try {
      return call.get();
    } catch (InputException | UsageException e) {
      throw new IllegalStateException(e.getMessage());
    } catch (RuntimeException e) {
      LOG.error("A JMX call failed", e);
      throw new IllegalStateException("the call failed. The server's log has the cause");
    }
  }

  private final class Instance implements DynamicMBean {
    private final String name;

    Instance(String name) {
      this.name = name;
    }

    @Override
    public @Nullable Object getAttribute(String attribute) throws AttributeNotFoundException {
      if (!attributes.containsKey(attribute)) {
        throw new AttributeNotFoundException(attribute);
      }
      return getAttributes(new String[] {attribute}).asList().get(0).getValue();
    }

    @Override
    public AttributeList getAttributes(String[] wanted) {
      S state = forClient(() -> states.apply(name));
      AttributeList values = new AttributeList();
      for (String attribute : wanted) {
        Function<S, @Nullable Object> value = attributes.get(attribute);
        if (value != null) {
          values.add(new Attribute(attribute, value.apply(state)));
        }
      }
      return values;
    }

    @Override
    public void setAttribute(Attribute attribute) throws AttributeNotFoundException {
      throw new AttributeNotFoundException(attribute.getName() + " cannot be set");
    }

    @Override
    public AttributeList setAttributes(AttributeList given) {
      return new AttributeList();
    }

    @Override
    public Object invoke(String operation, Object[] arguments, String[] signature)
        throws ReflectionException {
      Function<String, String> action = operations.get(operation);
      if (action == null || (arguments != null && arguments.length > 0)) {
        throw new ReflectionException(new NoSuchMethodException(operation));
      }
      return forClient(() -> action.apply(name));
    }

    @Override
    public MBeanInfo getMBeanInfo() {
      return info.obtain();
    }
  }
}
