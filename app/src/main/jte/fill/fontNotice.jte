@param parlour.web.Page page
@if(!parlour.fill.print.Worksheets.hasHandwriting())
    <p class="hint">${page.say("paper.no-handwriting")}</p>
@endif
