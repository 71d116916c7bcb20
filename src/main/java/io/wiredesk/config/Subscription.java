package io.wiredesk.config;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A feed as a reader lists it.
 *
 * @param folder the folders it lies in, outermost first
 */
public record Subscription(String url, @Nullable String title, List<String> folder) {}
