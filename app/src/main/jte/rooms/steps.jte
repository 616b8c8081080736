@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param parlour.room.FillRound round
@param String size = ""
!{var reveal = round.reveal();}
@template.rooms.act(page = page, scene = scene, action = "show", content = @`
    <button id="next-line" class="${size}" name="lines" value="1" disabled="${round.isFinished()}" data-focus>${reveal.linesLeft() == 0 && !round.isFinished() ? page.say("room.reveal.next-sheet") : page.say("room.reveal.next-line")}</button>
    <button class="quiet ${size}" name="lines" value="${reveal.linesLeft()}" disabled="${reveal.linesLeft() == 0}">${page.say("room.reveal.rest")}</button>
    <button id="last-line" class="quiet ${size}" name="lines" value="-1" disabled="${reveal.shown() == 1}">${page.say("room.reveal.back")}</button>
`)
