<#assign status = typed.status!>
<@layout.page "Drafts" "/desk/drafts">
  <@ui.heading "Drafts" "Markdown files for accepted briefs. No site reads them until you export one."/>
  <@ui.tabs "/desk/drafts" "status" status {"": "All", "saved": "Saved", "exported": "Exported", "failed": "Failed"}/>
  <#list rows>
    <ol class="card divided">
      <#items as draft>
        <li class="stack close" data-row>
          <a class="headline" href="/desk/drafts/${draft.id}" dir="auto">${draft.title}</a>
          <p class="meta"><@ui.badge draft.status/><code>${draft.exportedTo!draft.path}</code></p>
          <#if draft.error??><p class="problem">${draft.error}</p></#if>
        </li>
      </#items>
    </ol>
  <#else>
    <@ui.empty status?has_content?then("No " + status + " drafts", "No drafts yet")>
      <p>Accept a brief, and the desk writes its draft with the citations in place.</p>
      <a class="button" href="/desk">Go to the review queue</a>
    </@ui.empty>
  </#list>
  <@ui.pager "/desk/drafts" {"status": status} next!/>
</@layout.page>
