<%-- What else can be done with a template from the library. --%>
@param parlour.web.Page page
@param parlour.web.fill.FillOffer offer
@param parlour.web.fill.Browsing browsing
@param parlour.pdf.Paper paper
!{boolean cloze = offer.template().isCloze();}
!{boolean keyed = !offer.template().answers().isEmpty();}
<div class="stack afterword no-print">
<p><a href="${browsing.after(offer.name())}">${page.say("fill.different")}</a></p>
<form class="row" action="/fill/print">
<input type="hidden" name="template" value="${offer.name()}">
<span class="joined"><button class="quiet">${page.say("shelf.worksheet")}</button>@template.fill.paper(page = page, paper = paper)</span>
@if(cloze)
    @template.fill.level(page = page, chosen = "")
@else
    <label><input type="checkbox" name="bank">${page.say("cloze.bank")}</label>
@endif
@if(keyed)
    <label><input type="checkbox" name="key">${page.say("paper.key")}</label>
@endif
@if(keyed && !cloze)
    <label><input type="checkbox" name="cloze">${page.say("shelf.as-cloze")}</label>
@endif
<button class="quiet" formaction="/fill/export">${page.say("shelf.download")}</button>
</form>
</div>
