@param parlour.web.Page page
@param parlour.text.Message reason
@param String asPage
@param String back
@template.layout(page = page, title = page.say("stories.no-book"), width = "narrow", content = @`
    <h1>${page.say("stories.no-book")}</h1>
    <p class="keep-lines">${reason.in(page.language())}</p>
    <p class="row">
        <a class="button" href="${asPage}">${page.say("stories.download-page")}</a>
        <a class="button quiet" href="${back}">${page.say("stories.notes-back")}</a>
    </p>
`)
