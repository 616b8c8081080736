<%-- What can be done with a made template besides playing it. --%>
@param parlour.web.Page page
@param parlour.web.fill.Making making
@param boolean inRoom
@param java.util.List<parlour.web.fill.Destination> classes
@param boolean hasBank
@template.once()
<div class="row">
<span class="joined"><button class="quiet" name="do" value="print">${page.say("shelf.worksheet")}</button>@template.fill.paper(page = page, paper = making.paper())</span>
@if(!hasBank)
    <label><input type="checkbox" name="bank" checked="${making.has("bank")}">${page.say("cloze.bank")}</label>
@endif
@if(hasBank || !making.get("text").isEmpty() || making.get("source").contains("="))
    <label><input type="checkbox" name="key" checked="${making.has("key")}">${page.say("paper.key")}</label>
@endif
</div>
<div class="row">
<button class="quiet" name="do" value="export">${page.say("shelf.download")}</button>
<button class="quiet" name="do" value="download">${page.say("maker.download-template")}</button>
@if(page.member().isPresent() && !making.isCloze())
    <button class="quiet" formaction="/me/fill-ins">${page.say("classes.fillIns.keep")}</button>
@endif
<%-- A room opens in a tab of its own, so the work stays here. --%>
@if(page.isHost())
    <button class="quiet" formaction="/fill/save">Save to the library</button>
    <button class="quiet" formaction="/rooms/send" formtarget="_blank">Send to the room</button>
@elseif(inRoom)
    <button class="quiet" formaction="/join/hand-in" formtarget="_blank">${page.say("maker.hand-in")}</button>
@endif
@for(var each : classes)
    <button class="quiet" formaction="${each.address()}" formtarget="_blank"><span>Set as a task for <bdi>${each.name()}</bdi></span></button>
@endfor
</div>
@if(!page.isHost() && page.member().isEmpty())
    <p class="hint">${page.say("maker.only-host-saves")} <a href="/host" target="_blank">${page.say("maker.be-host")}</a></p>
@endif
