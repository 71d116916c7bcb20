<#-- A topic decision beside its match, with what an editor can do to it. -->
<#macro side label item>
  <div>
    <p class="label">${label}</p>
    <@ui.outside item.link!"", "headline"><bdi>${item.title?has_content?then(item.title, "Untitled")}</bdi></@ui.outside>
    <p class="meta"><span>${item.source}</span><#if item.published??><@ui.time item.published/><#else><span>no date</span></#if></p>
    <#if item.summary?has_content><p class="excerpt" dir="auto">${item.summary}</p></#if>
  </div>
</#macro>

<#macro card record place>
  <#local topic = (record.topic.label())!"waiting">
  <#local alike = record.likeness???then(" · " + record.likeness + "% alike", "")>
  <#local joined = record.story?? && (record.match.story)?? && record.match.story == record.story>
  <#local apart = (record.match.story)?? && !joined>
  <article class="card" id="item-${record.id}" tabindex="-1" data-row aria-label="Item ${record.id}">
    <div class="padded pair">
      <@side "Item " + record.id, record/>
      <#if record.match??>
        <@side joined?then("Its match", "Nearest") + ": item " + record.match.id + alike, record.match/>
      <#elseif record.article??>
        <div>
          <p class="label">Your published article${alike}</p>
          <@ui.outside record.article.url "headline">${record.article.title}</@ui.outside>
          <p class="meta">${record.article.url}</p>
        </div>
      </#if>
    </div>
    <div class="verdict">
      <p>
        <@ui.badge topic/> ${record.explanation!}
        <#if record.decidedBy??><small>Checked by ${record.decidedBy}, <@ui.time record.decidedAt/>.</small></#if>
        <#if record.story?? && !place.story??><a href="/desk/stories/${record.story}">Whole story</a></#if>
      </p>
      <@ui.form "/desk/topics/" + record.id "row">
        <@ui.hidden place + {"seen": record.stamp()} + apart?then({"into": record.match.id}, {})/>
        <#if topic == "review" || !record.decidedBy??>
          <button class="small<#if topic == "review"> primary</#if>" name="action" value="confirm" data-key="a">Confirm<#if topic == "review"> as ${(joined || record.article??)?then("an update", "new")}</#if></button>
        </#if>
        <#if apart><button class="small" name="action" value="merge">Merge with match</button></#if>
        <#if topic == "skip" && (joined || record.article??) || topic == "new" && record.article??><button class="small" name="action" value="update">Make it an update</button></#if>
        <#if joined || record.article?? && topic != "new">
          <button class="small" name="action" value="split">Split off</button>
        <#elseif topic == "skip" || topic == "update">
          <button class="small" name="action" value="new">Make it a story</button>
        </#if>
        <#if topic != "skip"><button class="small" name="action" value="skip" data-key="x">Skip</button></#if>
      </@ui.form>
    </div>
  </article>
</#macro>
