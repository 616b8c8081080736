<%-- What can be done with a made template besides playing it. --%>
@param parlour.web.Page page
@param parlour.fill.print.Paper paper
@param boolean hasKey
<div class="row">
<span class="joined"><button class="quiet" name="do" value="print">Worksheet (PDF)</button>@template.fill.paper(paper = paper)</span>
<label><input type="checkbox" name="bank">Word bank</label>
@if(hasKey)
    <label><input type="checkbox" name="key">Answer key</label>
@endif
</div>
<div class="row">
<button class="quiet" name="do" value="download">Download the template</button>
@if(page.isHost())
    <button class="quiet" formaction="/fill/save">Save to the library</button>
@endif
@template.fill.roomActions(page = page)
</div>
