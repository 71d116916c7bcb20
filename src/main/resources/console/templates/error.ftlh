<@layout.alone {"403": "Not allowed", "404": "Not found"}[status?c]!(status lt 500)?then("That did not work", "Something went wrong")>
  <p>${reason?has_content?then(ui.sentence(reason), (status lt 500)?then("There is no page at this address.", "The server's log has the cause."))}</p>
  <p><a class="button" href="/">Back to the console</a></p>
</@layout.alone>
