<%-- What was not understood of a typed template, before anything is done with it. --%>
@param parlour.web.Page page
@param java.util.List<parlour.text.Message> notes
@param String onward
@param java.util.Map<String, java.util.List<String>> posted
@template.fill.frame(page = page, title = page.say("maker.notes"), current = "make", content = @`
    <h1>${page.say("maker.notes")}</h1>
    <ul class="stack">
    @for(var note : notes)<li class="keep-lines">${note.in(page.language())}</li>@endfor
    </ul>
    <div class="row">
    <form method="post" action="/fill/make">
    <input type="hidden" name="do" value="edit">
    @template.hiddenFields(fields = posted)
    <button>${page.say("maker.edit-template")}</button>
    </form>
    <form method="post" action="${onward}">
    @template.hiddenFields(fields = posted)
    <button class="quiet">${page.say("maker.go-on")}</button>
    </form>
    </div>
`)
