@import parlour.room.*
@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param java.util.List<String> addresses
!{Settings settings = scene.room().settings();}
!{var players = scene.room().roster().players();}
<div class="stack">
    <section class="card stack">
        <div class="spread">
            <h2>${parlour.text.Plural.of(players.size(), "player")}</h2>
            @template.rooms.act(page = page, scene = scene, action = "lock", content = @`
                <button class="small ${settings.locked() ? "" : "quiet"}" name="on" value="${String.valueOf(!settings.locked())}">${settings.locked() ? "Unlock the room" : "Lock the room"}</button>
            `)
        </div>
        @if(scene.room().roster().joined() == 0)
            <div id="nobody" class="notice after-a-wait">
                <strong>Is nobody getting in?</strong>
                @template.rooms.nobody(page = page)
            </div>
        @endif
        <ul id="players" class="room-list">
            @for(Player player : players)
                <li id="player-${player.id()}" class="controls-player">
                    @template.rooms.nickname(page = page, scene = scene, player = player.id(), nickname = player.nickname())
                    @template.rooms.act(page = page, scene = scene, action = "remove", content = @`
                        <button class="quiet small" name="player" value="${player.id()}" aria-label="Remove ${player.nickname()}">Remove</button>
                    `)
                </li>
            @endfor
        </ul>
        @for(Removal removal : scene.room().roster().removed())
            @template.rooms.act(page = page, scene = scene, action = "put-back", layout = "spread hint", id = "removed-" + removal.player().id(), content = @`
                <span><bdi>${removal.player().nickname()}</bdi> was removed.</span>
                <button class="quiet small" name="player" value="${removal.player().id()}" aria-label="Put back ${removal.player().nickname()}">Put back</button>
            `)
        @endfor
        <p class="hint">${players.isEmpty() ? "The projector view shows everyone how to join." : "Click a nickname to change or hide it. Someone you remove can join again unless the room is locked."}</p>
        @if(!scene.room().namesLeftBehind().isEmpty())
            <h3>Gone, but named on their work</h3>
            <ul id="left-behind" class="room-list">
                @for(var name : scene.room().namesLeftBehind().entrySet())
                    <li id="left-${name.getKey()}">@template.rooms.nickname(page = page, scene = scene, player = name.getKey(), nickname = name.getValue())</li>
                @endfor
            </ul>
        @endif
    </section>
    <section class="card stack">
        <h2>This room</h2>
        @if(addresses.size() > 1)
            @template.rooms.act(page = page, scene = scene, action = "address", layout = "stack", id = "addresses", content = @`
                <p>The address on the projector. If phones cannot reach it, try another.</p>
                <div class="row">
                    @for(String address : addresses)
                        !{boolean chosen = address.equals(addresses.contains(settings.address()) ? settings.address() : addresses.get(0));}
                        <button class="small ${chosen ? "" : "quiet"}" name="address" value="${address}" aria-pressed="${String.valueOf(chosen)}">${parlour.web.Links.typed(address)}</button>
                    @endfor
                </div>
            `)
        @endif
        @template.rooms.act(page = page, scene = scene, action = "filter", layout = "spread", id = "filter", content = @`
            <span>The family filter is <strong>${settings.filtered() ? "on" : "off"}</strong></span>
            <button class="quiet small" name="on" value="${String.valueOf(!settings.filtered())}">${settings.filtered() ? "Turn it off" : "Turn it on"}</button>
        `)
        @template.rooms.act(page = page, scene = scene, action = "names", layout = "spread", id = "names", content = @`
            <span>Nicknames are <strong>${settings.handsOutNames() ? "given" : "typed"}</strong></span>
            <button class="quiet small" name="on" value="${String.valueOf(!settings.handsOutNames())}">${settings.handsOutNames() ? "Let them type" : "Hand them out"}</button>
        `)
        <details class="hint">
            <summary>If phones cannot get in</summary>
            @template.rooms.nobody(page = page)
        </details>
        <form id="close" method="post" action="/rooms/${scene.code().letters()}/close" data-confirm="Close this room? Its nicknames, words and hand-ins will be deleted.">
            @template.csrf(page = page)
            <button class="danger small">Close the room</button>
        </form>
    </section>
</div>
