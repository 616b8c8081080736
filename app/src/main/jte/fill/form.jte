@import parlour.fill.page.Filling
@param parlour.web.Page page
@param parlour.web.fill.FillOffer offer
@param Filling filling
@param parlour.web.fill.Browsing browsing
@param parlour.pdf.Paper paper
@template.fill.frame(page = page, title = offer.form().title(page.language()), current = offer.isMade() ? "make" : "play", content = @`
    <div class="fill-welcome">
    <img src="/assets/site/logo.svg" alt="Parlour" width="72" height="72">
    <div>
    <h1>${page.say("fill.welcome")}</h1>
    <p class="lead">${page.say("fill.lead")}</p>
    </div>
    </div>
    <form class="card" method="post" action="${offer.address(browsing)}" autocomplete="off" novalidate data-keep="words ${offer.name()}" data-revisit="${offer.isMade() || !filling.equals(Filling.fresh(offer.form())) ? "copy" : "address"}">
    @template.fill.offer(page = page, offer = offer)
    $unsafe{filling.formHtml(page.language())}
    </form>
    @if(!offer.isMade())
        @template.fill.afterword(page = page, offer = offer, browsing = browsing, paper = paper)
    @endif
`)
