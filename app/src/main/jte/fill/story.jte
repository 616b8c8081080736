@param parlour.web.Page page
@param parlour.web.fill.FillOffer offer
@param parlour.fill.page.Filling filling
@param parlour.web.fill.Browsing browsing
@param parlour.pdf.Paper paper
@template.fill.frame(page = page, title = offer.form().title(page.language()), content = @`
    <h1 class="visually-hidden">${page.say("fill.your-story")}</h1>
    @template.fill.sheet(language = page.language(), story = filling.story())
    <form class="under-sheet stack no-print" method="post" action="${offer.address(browsing)}" data-revisit="copy" data-once>
    @template.fill.offer(page = page, offer = offer)
    <div class="row">
    <a class="button big" href="${browsing.after(offer.name())}">${page.say("fill.another")}</a>
    </div>
    $unsafe{filling.replayHtml(page.language())}
    <div class="row">
    @if(offer.isMade())
        <button class="quiet" formaction="/fill/make" name="do" value="edit">${page.say("maker.edit-template")}</button>
    @endif
    <button class="quiet" formaction="${browsing.link("/fill/shared")}">${page.say("share.share")}</button>
    <button class="quiet needs-script" type="button" data-print>${page.say("fill.print")}</button>
    <span class="joined"><button class="quiet" formaction="/fill/print">${page.say("shelf.save-pdf")}</button>@template.fill.paper(page = page, paper = paper)</span>
    </div>
    @template.fill.fontNotice(page = page)
    @if(page.member().isEmpty())
        <p class="hint">${page.say("share.nothing-kept")}</p>
    @endif
    </form>
    @template.classes.keepFillIn(page = page, template = offer.template(), words = filling.words())
`)
