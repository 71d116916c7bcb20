FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 mvn -B -q package -Dmaven.test.skip

FROM eclipse-temurin:17-jre
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /wiredesk wiredesk \
    && install -d -o wiredesk -g wiredesk /wiredesk
COPY --from=build /source/target/wiredesk.jar /opt/wiredesk.jar
USER 10001
WORKDIR /wiredesk
# Loopback cannot be reached from outside a container. The published port decides who can connect.
ENV WIREDESK_HOME=/wiredesk WIREDESK_PORT=8080 SERVER_ADDRESS=0.0.0.0
VOLUME /wiredesk
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=90s \
    CMD curl -fsS "http://localhost:$WIREDESK_PORT/actuator/health" || exit 1
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=50", "-jar", "/opt/wiredesk.jar"]
CMD ["serve"]
