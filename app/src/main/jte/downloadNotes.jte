@param parlour.web.Page page
@param java.util.List<parlour.text.Message> notes
@param String onward
@param java.util.Map<String, java.util.List<String>> posted
@param String back
@template.layout(page = page, title = page.say("stories.notes"), width = "narrow", content = @`
    <h1>${page.say("stories.notes")}</h1>
    <ul class="stack">
        @for(var note : notes)<li class="keep-lines">${note.in(page.language())}</li>@endfor
    </ul>
    @if(posted.isEmpty())
        <p class="row">
            <a class="button" href="${onward}">${page.say("stories.download")}</a>
            <a class="button quiet" href="${back}">${page.say("stories.notes-back")}</a>
        </p>
    @else
        <%-- No link leads back to a form as it was filled in. The browser's Back does. --%>
        <form method="post" action="${onward}">
            @template.hiddenFields(fields = posted)
            <button>${page.say("stories.download")}</button>
        </form>
    @endif
`)
