@import parlour.store.StoredRoom
@import parlour.text.Plural
@param parlour.web.Page page
@param java.util.List<StoredRoom> rooms
@template.layout(page = page, title = page.say("site.rooms"), width = "narrow", styles = "rooms/room", content = @`
    <h1>${page.say("room.list.title")}</h1>
    <p class="lead">${page.say("room.list.lead")}</p>
    <div class="stack">
        @if(page.isHost())
            <form class="card stack" method="post" action="/rooms">
                <h2>Host a game</h2>
                <p>You get a view for the projector and your own private controls.</p>
                @template.csrf(page = page)
                @template.once()
                <label><input type="checkbox" name="names" value="yes">Parlour hands out the nicknames</label>
                <button class="big">Open a room</button>
            </form>
            @if(!rooms.isEmpty())
                <section class="card stack">
                    <h2>Open rooms</h2>
                    <ul class="room-list">
                        @for(StoredRoom open : rooms)
                            <li class="spread">
                                <a class="room-code" href="/rooms/${open.code().letters()}">${open.code().letters()}</a>
                                <span>${Plural.of(open.room().roster().players().size(), "player")}@if(open.room().round() != null), playing ${open.room().round().title()}@endif</span>
                            </li>
                        @endfor
                    </ul>
                    <p class="hint">A room is deleted, with its nicknames, after a day with nothing happening in it.</p>
                </section>
            @endif
        @endif
        <section class="card stack">
            <h2>${page.say("room.list.join")}</h2>
            <p>${page.say("room.list.needs")}</p>
            <a class="button ${page.isHost() ? "quiet" : "big"}" href="/join">${page.say("room.join")}</a>
        </section>
        @if(!page.isHost())
            <section class="card stack">
                <h2>${page.say("room.list.host")}</h2>
                @template.hostKey(page = page, next = "/rooms")
            </section>
        @endif
    </div>
`)
