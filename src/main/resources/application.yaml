# The shipped settings. A home's wiredesk.yaml and the environment override them.
spring:
  application.name: wiredesk
  main:
    banner-mode: off
    log-startup-info: false
  mvc.formcontent.filter.enabled: false # it would read a body of any size before the token is checked

server:
  address: 127.0.0.1
  port: ${WIREDESK_PORT:8080}
  tomcat:
    use-relative-redirects: true
    threads.min-spare: 2
  servlet.session:
    tracking-modes: cookie
    cookie: {name: wiredesk_session, http-only: true, same-site: lax}

camel:
  main:
    name: wiredesk
    routes-collector-enabled: false # the routes folder has a loader of its own, which survives a broken save
    startup-summary-level: off
    shutdown-timeout: 20
    # Counters for each step slow every item down. Set both to Default to have them.
    jmx-management-m-beans-level: RoutesOnly
    jmx-management-statistics-level: RoutesOnly
