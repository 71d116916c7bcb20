<#import "decision.ftlh" as decision>
<@layout.page "Topics" "/desk/topics">
  <@ui.heading "Topic decisions" "What the desk made of each item, beside what it matched. You can overturn any of them."/>
  <@ui.tabs "/desk/topics" "topic" topic {"": "All", "review": "To review", "new": "New", "update": "Updates", "skip": "Skipped"}/>
  <#list listing.decisions>
    <div class="stack close"><#items as record><@decision.card record {"topic": topic, "after": typed.after!}/></#items></div>
  <#else>
    <@ui.empty (topic == "review")?then("Nothing is in doubt", "No decisions here yet")>
      <p>${{
        "": "Each item that a source sends to the desk is compared with recent stories and with your site.",
        "review": "An item waits here when it has no date, or when it may or may not repeat another.",
        "new": "An item is new when no recent story or published article covers it.",
        "update": "An item is an update when it adds facts to a story or to a published article.",
        "skip": "Only a near-certain repeat that adds nothing is skipped, and it stays with its story."}[topic]}</p>
    </@ui.empty>
  </#list>
  <@ui.pager "/desk/topics" {"topic": topic} listing.next!/>
</@layout.page>
