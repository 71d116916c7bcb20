<@layout.page "Routes" "/ops/routes">
  <@ui.heading "Routes" "The Camel routes on this node. Stop a stage, and its work waits in the database. Stop a route that others call, and they fail and retry."/>
  <#list faults as fault>
    <div class="note bad">
      <strong>${fault.file}, line ${fault.line}, was not loaded.</strong> The last good version keeps running.
      <p><code>${fault.message}</code></p>
    </div>
  </#list>
  <@ui.card ui.count(routes?size, "route") faults?has_content?then("", "Every saved file is loaded")>
    <@ui.table ["Route", "State", "#Completed", "#Failed", "_Action"]>
      <#list routes as route>
        <tr data-row>
          <td class="main wide"><strong>${route.id}</strong><p class="meta">${route.description!}</p></td>
          <td><@ui.badge route.running()?then("running", route.status)/></td>
          <td data-label="Completed" class="number">${ui.number(route.completed)}</td>
          <td data-label="Failed" class="number">${ui.number(route.failed)}</td>
          <td class="actions">
            <#assign verb = route.running()?then("Stop", "Start")>
            <@ui.form "/ops/routes/" + verb?lower_case><button class="small" name="id" value="${route.id}" aria-label="${verb} ${route.id}">${verb}</button></@ui.form>
          </td>
        </tr>
      </#list>
    </@ui.table>
  </@ui.card>
</@layout.page>
