<#assign dead = selection.status == "dead", filters = {"status": selection.status, "destination": selection.destination!}>
<@layout.page "Deliveries" "/ops/deliveries">
  <@ui.heading "Deliveries" "What has not arrived, oldest first. A replay keeps its event id, so a receiver can tell a repeat.">
    <#if rows?has_content>
      <@ui.form "/ops/deliveries/replay"><@ui.hidden filters + {"id": selection.id!}/><button class="primary">${dead?then("Replay all", "Retry all now")}</button></@ui.form>
    </#if>
  </@ui.heading>
  <@ui.tabs "/ops/deliveries" "status" selection.status {"dead": "Dead letters", "pending": "Waiting"} filters/>
  <#if selection.destination??><p>Only those for <strong>${selection.destination}</strong>. <a href="/ops/deliveries?status=${selection.status}">Show all destinations</a></p></#if>
  <#list rows>
    <div class="card">
      <@ui.table ["Item", "Destination", "#Attempts", dead?then("Gave up", "Next attempt"), "_Action"]>
        <#items as delivery>
          <tr data-row>
            <td class="main">
              <#if delivery.item??><a href="/ops/items/${delivery.item}" dir="auto">${delivery.title!"Untitled"}</a><#else><strong>An alert</strong></#if>
              <p class="meta"><#if delivery.source??><span>${delivery.source}</span></#if><code>${delivery.eventId}</code></p>
              <#if delivery.error??><p class="problem">${delivery.error}</p></#if>
            </td>
            <td data-label="To" class="name"><a href="${ui.address("/ops/deliveries", filters + {"destination": delivery.destination})}">${delivery.destination}</a></td>
            <td data-label="Attempts" class="number">${delivery.attempts}</td>
            <td data-label="${dead?then("Gave up", "Next attempt")}"><@ui.time delivery.endedAt!delivery.nextAttemptAt!/></td>
            <td class="actions">
              <@ui.form "/ops/deliveries/replay"><@ui.hidden filters + {"id": delivery.id}/><button class="small">${dead?then("Replay", "Retry now")}</button></@ui.form>
            </td>
          </tr>
        </#items>
      </@ui.table>
    </div>
  <#else>
    <@ui.empty dead?then("No dead letters", "Nothing is waiting")>
      <p>${dead?then("A delivery lands here once its retries have run out, and stays until you replay it.", "A delivery is listed here while it is queued or being retried.")}</p>
    </@ui.empty>
  </#list>
  <@ui.pager "/ops/deliveries" filters next!/>
</@layout.page>
