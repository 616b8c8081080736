@import parlour.room.*
@import parlour.web.rooms.Menu
@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param Menu menu
@param java.util.List<String> addresses
!{Room room = scene.room();}
!{boolean busy = scene.isMidGame();}
<div class="controls">
    <div class="stack">
        @if(room.round() != null)
            <section id="round-${room.round().copy()}" class="card stack">
                <div class="spread">
                    <h2>${room.round().title()}</h2>
                    @template.rooms.act(page = page, scene = scene, action = "end", confirm = room.round() instanceof ClozeRound ? "End this cloze? Its scores are not kept, so note or print them first." : busy ? "End this game before it has finished?" : null, content = @`
                        <button class="quiet small">End this game</button>
                    `)
                </div>
                @if(room.round() instanceof FillRound)
                    @template.rooms.controlsFill(page = page, scene = scene, round = room.fill())
                @elseif(room.round() instanceof ClozeRound)
                    @template.rooms.controlsCloze(page = page, scene = scene)
                @elseif(room.round() instanceof ShortlistRound)
                    @template.rooms.controlsShortlist(page = page, scene = scene, round = room.shortlist())
                @else
                    @template.rooms.controlsStory(page = page, scene = scene, ballot = room.story().ballot(), game = scene.game().orElseThrow())
                @endif
            </section>
        @endif
        @if(!busy)
            <section id="menu" class="card stack">
                <h2>${room.round() == null ? "Pick a game" : "Pick the next game"}</h2>
                @template.rooms.pick(page = page, scene = scene, name = "template", label = "A fill-in: everyone gives words", items = menu.fillIns(), button = "Deal the blanks")
                @if(!menu.clozes().isEmpty())
                    @template.rooms.pick(page = page, scene = scene, name = "template", id = "cloze", label = "A cloze: everyone fills the gaps", items = menu.clozes(), button = "Set the cloze")
                @endif
                @template.rooms.pick(page = page, scene = scene, name = "story", label = "A story: everyone votes", items = menu.stories(), button = "Start the story")
                <p class="hint">Or <a href="/fill/make">make a fill-in or a cloze</a> or <a href="/workshop">write a story</a>, and send it to the room from there.@if(page.isHost()) You can also <a href="/games">find some games</a> and put them to a vote.@endif</p>
            </section>
        @endif
        @if(!room.handIns().all().isEmpty())
            <section id="hand-ins" class="card stack">
                <h2>Handed in</h2>
                <ul class="room-list">
                    @for(HandIns.HandIn piece : room.handIns().all())
                        <li class="spread">
                            <a href="/rooms/${scene.code().letters()}/work/${piece.copy()}">${room.handIns().label(piece)}</a>
                            <span class="hint">${piece.kind() == RoomCopy.Kind.FILL ? "a fill-in" : "a story"} by <bdi>${piece.nickname()}</bdi></span>
                        </li>
                    @endfor
                </ul>
            </section>
        @endif
    </div>
    @template.rooms.controlsDoor(page = page, scene = scene, addresses = addresses)
</div>
