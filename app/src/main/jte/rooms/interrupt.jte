@param parlour.web.Page page
@param parlour.room.RoomCode code
@param parlour.room.Round running
@param parlour.room.RoomCopy copy
@template.layout(page = page, title = "A game is still going", width = "narrow", styles = "rooms/room", content = @`
    <h1>The room is still playing <cite>${running.title()}</cite></h1>
    <form class="card stack" method="post" action="/rooms/send">
        @template.csrf(page = page)
        @template.once()
        @template.rooms.carried(copy = copy)
        <input type="hidden" name="room" value="${code.letters()}">
        <input type="hidden" name="ending" value="${running.copy()}">
        <p>Ending it now loses its answers. <cite>${copy.title()}</cite> would take its place.</p>
        <div class="spread">
            <button class="danger">End it and start this one</button>
            <a href="/rooms/${code.letters()}">Back to the controls</a>
        </div>
    </form>
`)
