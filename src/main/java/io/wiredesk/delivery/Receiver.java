package io.wiredesk.delivery;

import io.wiredesk.config.Destination;
import org.apache.camel.Endpoint;

/**
 * A destination as the deliver route needs it.
 *
 * @param channel {@code webhook}, {@code route} or {@code endpoint}
 */
record Receiver(Destination destination, String channel, Endpoint endpoint, Signer signer) {}
