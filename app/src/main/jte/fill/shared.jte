@param parlour.web.Page page
@param parlour.fill.SharedStory shared
@param String link
@param boolean reachable
@param boolean mine
@param parlour.web.fill.Browsing browsing
@param parlour.pdf.Paper paper
@template.fill.frame(page = page, title = shared.story().title().isEmpty() ? page.say("share.story") : shared.story().title(), content = @`
    <h1 class="visually-hidden">${page.say("share.story")}</h1>
    @if(mine)
        <div class="share-link notice good field no-print">
        <label for="link">${page.say("share.link")}</label>
        <div class="search">
        <input id="link" type="text" value="${link}" readonly>
        <button class="needs-script" type="button" id="copy" aria-live="polite">${page.say("fill.copy")}</button>
        </div>
        @if(!reachable)
            <p class="hint">${page.say("share.only-here")}</p>
        @endif
        </div>
    @endif
    @template.fill.sheet(language = page.language(), story = shared.story())
    <div class="under-sheet stack no-print">
    <div class="row"><a class="button big" href="${browsing.link("/fill")}">${mine ? page.say("fill.another") : page.say("share.play-one")}</a></div>
    <form class="row" action="/fill/shared/${shared.id()}/print">
    <button class="quiet needs-script" type="button" data-read-aloud=".sheet">${page.say("reading.read")}</button>
    <button class="quiet needs-script" type="button" data-print>${page.say("fill.print")}</button>
    <span class="joined"><button class="quiet">${page.say("shelf.save-pdf")}</button>@template.fill.paper(page = page, paper = paper)</span>
    </form>
    @template.fill.fontNotice(page = page)
    @if(mine || page.isHost())
        <form class="row" method="post" action="/fill/shared/${shared.id()}/delete" data-confirm="${page.say("share.delete-question")}">
        @template.once()
        @template.csrf(page = page)
        <button class="danger">${page.say("share.delete-this")}</button>
        </form>
    @endif
    </div>
`)
