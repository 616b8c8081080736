@import parlour.store.StoredRoom
@import parlour.text.Plural
@param parlour.web.Page page
@param java.util.List<StoredRoom> rooms
@template.layout(page = page, title = "Rooms", width = "narrow", styles = "rooms/room", content = @`
    <h1>Play as a room</h1>
    <p class="lead">One big screen, and everyone joins in from a phone or tablet. Give the words for a fill-in, or vote your way through a story.</p>
    <div class="stack">
        @if(page.isHost())
            <form class="card stack" method="post" action="/rooms">
                <h2>Host a game</h2>
                <p>You get a view for the projector and your own private controls.</p>
                @template.csrf(page = page)
                @template.once()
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
            <h2>Join a game</h2>
            <p>You need only the code on the big screen and a nickname.</p>
            <a class="button ${page.isHost() ? "quiet" : "big"}" href="/join">Join a room</a>
        </section>
        @if(!page.isHost())
            <section class="card stack">
                <h2>Are you the host?</h2>
                @template.hostKey(page = page, next = "/rooms")
            </section>
        @endif
    </div>
`)
