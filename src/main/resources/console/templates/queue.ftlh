<#assign closed = ["rejected", "archived"]?seq_contains(status)>
<@layout.page "Review queue" "/desk">
  <@ui.heading "Review queue" "One brief a story. Those with more independent sources and later news come first."/>
  <@ui.tabs "/desk" "status" status {"": "Open", "ready": "Ready", "review": "Needs review", "failed": "Failed", "accepted": "Accepted", "rejected": "Rejected", "archived": "Archive"}/>
  <#if listing.briefs?has_content>
    <@ui.form "/desk" "card">
      <@ui.hidden {"status": status}/>
      <#-- Enter in a checkbox presses a form's first button, so that is one which sends nothing. -->
      <button formmethod="dialog" hidden></button>
      <#if closed>
        <@ui.bulk><button name="decision" value="restored" data-needs-choice>Bring back</button></@ui.bulk>
      <#elseif status != "accepted">
        <@ui.bulk>
          <button name="decision" value="accepted" class="primary" data-key="a" data-needs-choice>Accept</button>
          <button name="decision" value="rejected" class="danger" data-key="x" data-needs-choice>Reject</button>
        </@ui.bulk>
      </#if>
      <ol class="divided">
        <#list listing.briefs as brief>
          <#assign content = brief.content>
          <li class="story" data-row>
            <#if status == "accepted"><span></span><#else><input type="checkbox" name="chosen" value="${brief.id}@${brief.version}" aria-label="Select ${content.title}"></#if>
            <div>
              <a class="headline" href="/desk/briefs/${brief.id}" dir="auto" data-open>${content.title}</a>
              <#if content.facts?has_content><p class="excerpt" dir="auto">${content.facts[0].text}</p></#if>
              <p class="meta">
                <@ui.badge brief.status, (brief.status == "review")?then("needs review", brief.status)/>
                <#if content.update??><@ui.badge "update"/></#if>
                <#if brief.flag??><@ui.badge "review" "source changed"/></#if>
                <@ui.time brief.touchedAt/>
                <span>${content.sources[0..*3]?join(", ")}<#if content.sources?size gt 3> and ${content.sources?size - 3} more</#if></span>
                <#if content.gaps?has_content><span>${content.gaps[0]?truncate(110, "…")}</span></#if>
              </p>
            </div>
            <p class="tally"><b>${brief.sources}</b> ${(brief.sources == 1)?then("source", "sources")}</p>
          </li>
        </#list>
      </ol>
    </@ui.form>
  <#elseif status == "">
    <@ui.empty "Nothing waits for review">
      <p>A brief appears here when a source brings a new story. Items that were judged repeats are under <a href="/desk/topics">Topics</a>.</p>
      <#if engineer><a class="button" href="/ops/sources">See the sources</a></#if>
    </@ui.empty>
  <#else>
    <@ui.empty (status == "archived")?then("The archive is empty", "No briefs here")>
      <p>${{
        "ready": "A brief is ready when three facts and primary material stand behind it.",
        "review": "A brief needs review when its evidence has a gap, which it names.",
        "failed": "A brief is listed here if the desk could not write it.",
        "accepted": "Accept a brief, and the desk writes its draft.",
        "rejected": "A rejected story comes back only with new facts, or when you bring it back.",
        "archived": "Stories that nobody touches for 14 days move here, and can be brought back."}[status]}</p>
    </@ui.empty>
  </#if>
  <@ui.pager "/desk" {"status": status} listing.next!/>
</@layout.page>
