package io.wiredesk.web;

import java.util.Set;
import javax.management.ObjectName;
import org.jolokia.server.core.service.api.Restrictor;
import org.jolokia.server.core.util.HttpMethod;
import org.jolokia.server.core.util.RequestType;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/**
 * What {@code /jolokia} offers: our MBeans, reading Camel's, and starting and stopping a route. A
 * policy file cannot allow reading on GET and keep operations to POST, which alone is checked for
 * forgery.
 */
public final class JolokiaRules implements Restrictor {
  private static final Set<RequestType> TYPES =
      Set.of(
          RequestType.VERSION,
          RequestType.LIST,
          RequestType.SEARCH,
          RequestType.READ,
          RequestType.EXEC);
  private static final Set<String> ROUTE_OPERATIONS = Set.of("start", "start()", "stop", "stop()");

  @Override
  public boolean isTypeAllowed(RequestType type) {
    return TYPES.contains(type);
  }

  @Override
  public boolean isObjectNameHidden(ObjectName name) {
    return !isOurs(name) && !isCamels(name);
  }

  @Override
  public boolean isAttributeReadAllowed(ObjectName name, String attribute) {
    return !isObjectNameHidden(name);
  }

  @Override
  public boolean isAttributeWriteAllowed(ObjectName name, String attribute) {
    return false;
  }

  @Override
  public boolean isOperationAllowed(ObjectName name, String operation) {
    return RequestContextHolder.getRequestAttributes() instanceof ServletRequestAttributes current
        && current.getRequest().getMethod().equals("POST")
        && (isOurs(name)
            || (isCamels(name)
                && "routes".equals(name.getKeyProperty("type"))
                && ROUTE_OPERATIONS.contains(operation)));
  }

  @Override
  public boolean isHttpMethodAllowed(HttpMethod method) {
    return true;
  }

  /** Who may call is for {@link Security} to say. */
  @Override
  public boolean isRemoteAccessAllowed(String... hostOrAddress) {
    return true;
  }

  /** Refuses no call for its origin, but lets no other site's page read the answer. */
  @Override
  public boolean isOriginAllowed(String origin, boolean onlyWhenStrictChecking) {
    return onlyWhenStrictChecking;
  }

  private static boolean isOurs(ObjectName name) {
    return name.getDomain().equals("io.wiredesk");
  }

  private static boolean isCamels(ObjectName name) {
    return name.getDomain().equals("org.apache.camel");
  }
}
