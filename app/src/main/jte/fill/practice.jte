@import parlour.fill.cloze.ClozeLevel
@import parlour.web.Links
@param parlour.web.Page page
@param parlour.web.fill.FillOffer offer
@param ClozeLevel level
@param String exercise
@param boolean marked
@param parlour.web.fill.Browsing browsing
@param parlour.pdf.Paper paper
!{String address = offer.address(browsing);}
@template.fill.frame(page = page, title = offer.template().title().isEmpty() ? page.say("cloze.untitled") : offer.template().title(), content = @`
    <div class="spread cloze-heading">
    <h1>${page.say("cloze.untitled")}</h1>
    @if(!offer.isMade())
        <ul class="chips no-print" aria-label="${page.say("maker.level")}">
        @for(ClozeLevel each : ClozeLevel.values())
            <li><a class="chip" href="${Links.of(address, "level", each.keyword())}" aria-current="${each == level ? "true" : null}">${each.title().in(page.language())}</a></li>
        @endfor
        </ul>
    @endif
    </div>
    <form method="post" action="${Links.of(address, "level", level == ClozeLevel.STANDARD ? "" : level.keyword())}" autocomplete="off" novalidate data-keep="gaps ${offer.name()}" data-revisit="${offer.isMade() || marked ? "copy" : "address"}">
    @template.fill.offer(page = page, offer = offer)
    $unsafe{exercise}
    </form>
    @if(!offer.isMade())
        @template.fill.afterword(page = page, offer = offer, browsing = browsing, paper = paper)
    @endif
`)
