@import parlour.room.RoomCopy
@import parlour.store.StoredRoom
@param parlour.web.Page page
@param java.util.List<StoredRoom> rooms
@param RoomCopy copy
@template.layout(page = page, title = "Which room?", width = "narrow", styles = "rooms/room", content = @`
    <h1>Which room should play <cite>${copy.title()}</cite>?</h1>
    <form class="card stack" method="post" action="/rooms/send">
        @template.csrf(page = page)
        @template.once()
        @template.rooms.carried(copy = copy)
        <button name="room" value="new">A new room</button>
        @for(StoredRoom open : rooms)
            <button class="quiet" name="room" value="${open.code().letters()}">${open.code().letters()}, with ${parlour.text.Plural.of(open.room().roster().players().size(), "player")}</button>
        @endfor
    </form>
`)
