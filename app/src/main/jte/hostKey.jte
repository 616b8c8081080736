@param parlour.web.Page page
@param String next = ""
<form method="post" action="/host" class="card stack">
    @template.csrf(page = page)
    <input type="hidden" name="next" value="${next}">
    <p>@template.marked(text = page.say("error.key.how"))</p>
    <div class="field">
        <label for="host-key">${page.say("error.key")}</label>
        <div class="search">
            <input id="host-key" name="key" type="password" autocomplete="off" required>
            <button>${page.say("error.key.give")}</button>
        </div>
    </div>
</form>
