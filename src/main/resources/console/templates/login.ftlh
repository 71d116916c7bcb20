<@layout.alone "Sign in">
  <#if typed.error??><p class="note bad" role="alert">That is not an editor's or engineer's token, or it was revoked.</p></#if>
  <#if typed.logout??><p class="note good" role="status">You are signed out.</p></#if>
  <@ui.form "/login" "stack close">
    <div class="field">
      <label for="token">Token</label>
      <input id="token" name="token" type="password" autocomplete="current-password" required autofocus>
    </div>
    <button class="primary">Sign in</button>
  </@ui.form>
  <small>On a new installation, the server says where its first token is when it starts. An engineer makes more with <code>tokens create</code>.</small>
</@layout.alone>
