package io.wiredesk.app;

import io.wiredesk.web.api.ApiSetup;
import io.wiredesk.web.api.HealthApi;
import io.wiredesk.web.api.ReadingApi;
import io.wiredesk.web.api.RoutesApi;
import io.wiredesk.web.api.TokensApi;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** The controllers under {@code /api}. */
@Configuration(proxyBeanMethods = false)
@Import({ApiSetup.class, HealthApi.class, ReadingApi.class, RoutesApi.class, TokensApi.class})
class ApiBeans {}
