<#assign item = trace.line, title = item.title!"Untitled">
<@layout.page title "/ops/items">
  <#assign about><@ui.badge item.status/><span>Item ${item.id}</span><#if item.link??><@ui.outside item.link>${item.link}</@ui.outside></#if></#assign>
  <@ui.heading title about "/ops/items" "Items">
    <@ui.form "/ops/items/" + item.id + "/replay">
      <@ui.hidden {"status": item.status, "deliveries": trace.deliveries?size}/>
      <button>${(item.status == "delivered")?then("Send again", "Replay")}</button>
    </@ui.form>
  </@ui.heading>
  <div class="columns">
    <div class="stack">
      <@ui.card "Trace">
        <ol class="padded timeline">
          <#if item.published??><li>Published<small>${show.exact(item.published)}</small></li></#if>
          <li>Seen in <a href="/ops/sources/${item.source?url}">${item.source}</a><small>${show.exact(item.seen)}</small></li>
          <#if item.updated??><li>Its title or text changed<small>${show.exact(item.updated)}</small></li></#if>
          <#if item.reason??><li>Not sent: ${item.reason}</li></#if>
          <#list trace.deliveries as each>
            <#assign delivery = each.delivery>
            <li>
              <p>${(delivery.event == "updated")?then("Update queued", "Queued")} for <strong>${delivery.destination}</strong> <@ui.badge delivery.status/></p>
              <small>${show.exact(delivery.queuedAt)} · <code>${delivery.eventId}</code></small>
              <#list each.attempts>
                <ol class="attempts">
                  <#items as attempt><li><span class="quiet">${show.exact(attempt.at)}</span> <#if attempt.error??><span class="problem">${attempt.error}</span><#else>Delivered</#if></li></#items>
                </ol>
              </#list>
              <#if delivery.error?? && delivery.error != (each.attempts?last.error)!><p class="problem">${delivery.error}</p></#if>
              <#if delivery.nextAttemptAt??><small>Next attempt <@ui.time delivery.nextAttemptAt/></small></#if>
            </li>
          </#list>
          <#if item.topic??>
            <li>
              <p>Topic decision <@ui.badge item.topic/></p>
              <small>${item.explanation!} <#if (record.story)??><a href="/desk/stories/${record.story}">Its story</a></#if></small>
            </li>
          </#if>
        </ol>
      </@ui.card>
      <#assign html = (trace.item.content)!(trace.item.description)!>
      <@ui.card "Text" "Images load only when you open them">
        <#if html?has_content><div class="padded prose" dir="auto">${show.html(html)}</div><#else><p class="padded quiet">${trace.item???then("The feed gave none.", "It is past the retention period, and was dropped.")}</p></#if>
      </@ui.card>
      <#if trace.item??><details class="card padded"><summary>As JSON</summary><pre>${json}</pre></details></#if>
    </div>
    <@ui.card "Details">
      <dl class="padded facts">
        <div><dt>Date in the feed</dt><dd>${(trace.item.pubDate)!"None"}</dd></div>
        <div><dt>Author</dt><dd>${(trace.item.author)!"None"}</dd></div>
        <div><dt>Categories</dt><dd>${(trace.item.categories?join(", "))!"None"}</dd></div>
        <div><dt>Guid</dt><dd>${(trace.item.guid)!"None"}</dd></div>
      </dl>
    </@ui.card>
  </div>
</@layout.page>
