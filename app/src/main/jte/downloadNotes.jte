@param parlour.web.Page page
@param java.util.List<parlour.text.Message> notes
@param String onward
@param String back
@template.layout(page = page, title = page.say("stories.notes"), width = "narrow", content = @`
    <h1>${page.say("stories.notes")}</h1>
    <ul class="stack">
        @for(var note : notes)<li class="keep-lines">${note.in(page.language())}</li>@endfor
    </ul>
    <p class="row">
        <a class="button" href="${onward}">${page.say("stories.download")}</a>
        <a class="button quiet" href="${back}">${page.say("stories.notes-back")}</a>
    </p>
`)
