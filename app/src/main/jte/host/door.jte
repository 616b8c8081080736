@param parlour.web.Page page
@template.layout(page = page, title = page.say("home.door"), width = "narrow", content = @`
    <h1>${page.say("home.door")}</h1>
    <p class="lead">${page.say("home.door.about")}</p>
    @template.hostKey(page = page)
`)
