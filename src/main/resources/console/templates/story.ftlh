<#import "decision.ftlh" as decision>
<#assign title = (brief.content.title)!(members[0].title)!"Story " + story>
<@layout.page title "/desk/topics">
  <@ui.heading title "A story of " + ui.count(members?size, "item") + ", oldest first." "/desk/topics" "Topic decisions">
    <#if brief??><a class="button" href="/desk/briefs/${brief.id}">Open its brief</a></#if>
  </@ui.heading>
  <#list members>
    <div class="stack close"><#items as record><@decision.card record {"story": story}/></#items></div>
    <details class="card padded"<#if typed.into??> open</#if>>
      <summary>Merge this story into another</summary>
      <@ui.form "/desk/topics/" + members[0].id "filters">
        <@ui.hidden {"story": story, "seen": members[0].stamp(), "action": "merge"}/>
        <@ui.field name="into" label="Number of any item of the other story" type="number" min="1" required=""/>
        <button>Merge</button>
      </@ui.form>
    </details>
  <#else>
    <@ui.empty "This story has no items"><p>Any that it had were moved to other stories.</p></@ui.empty>
  </#list>
</@layout.page>
