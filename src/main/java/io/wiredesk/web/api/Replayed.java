package io.wiredesk.web.api;

/** How many items or deliveries were sent again. */
record Replayed(long replayed) {}
