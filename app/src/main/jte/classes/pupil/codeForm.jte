@param parlour.web.Page page
@param String code = ""
@param String next = ""
@param boolean focus = false
<form id="sign-in" class="card stack" method="post" action="/me" data-revisit="${code.isEmpty() ? null : "address"}">
    @template.csrf(page = page)
    @template.once()
    <input type="hidden" name="next" value="${next}">
    <div class="field">
        <label for="code">${page.say("classes.signIn.code")}</label>
        <input id="code" class="pupil-code" name="code" value="${code}" required maxlength="40" autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false" aria-describedby="code-hint" autofocus="${focus}">
        <span id="code-hint" class="hint">${page.say("classes.signIn.hint")}</span>
    </div>
    <button class="big">${page.say("classes.signIn.go")}</button>
</form>
