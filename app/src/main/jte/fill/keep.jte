<%-- What can be done with a made template besides playing it. --%>
@param parlour.web.Page page
@param parlour.fill.print.Paper paper
@param boolean inRoom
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
<%-- A room opens in a tab of its own, so the work stays here. --%>
@if(page.isHost())
    <button class="quiet" formaction="/fill/save">Save to the library</button>
    <button class="quiet" formaction="/rooms/send" formtarget="_blank">Send to the room</button>
@elseif(inRoom)
    <button class="quiet" formaction="/join/hand-in" formtarget="_blank">Hand in to my room</button>
@endif
</div>
