<%-- Lets a pupil who is signed in keep a fill-in that they have played. --%>
@param parlour.web.Page page
@param parlour.fill.Template template
@param java.util.List<String> words
@if(page.member().isPresent())
    <form method="post" action="/me/fill-ins" class="no-print">
        @template.csrf(page = page)
        <input type="hidden" name="source" value="${parlour.fill.read.TemplateWriter.write(template)}">
        @for(String word : words)
            <input type="hidden" name="word" value="${word}">
        @endfor
        <button class="big">${page.say("classes.fillIns.keep")}</button>
    </form>
@endif
