@import parlour.room.*
@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param parlour.web.rooms.Invitation invitation
@param boolean reachable
!{Room room = scene.room();}
!{var players = room.roster().players();}
!{boolean lobby = room.round() == null || (room.roster().joined() == 0 && (room.round() instanceof FillRound fill ? !fill.reveal().approved() : room.round() instanceof ClozeRound cloze && !cloze.closed()));}
<header class="screen-top spread">
    <span class="brand"><img src="/assets/site/logo.svg" alt="" width="40" height="40">Parlour</span>
    @if(!lobby && room.settings().locked())
        <span>${page.say("room.screen.locked")}</span>
    @elseif(!lobby)
        <span>@template.marked(text = page.say("room.screen.join-at", invitation.address(), scene.code().letters()))</span>
    @endif
</header>
@if(lobby)
    <section id="lobby" class="screen-stage screen-lobby" tabindex="0" aria-label="${page.say("room.screen.how")}" data-fit>
        @if(room.settings().locked())
            <h1 id="locked" data-announce>${page.say("room.screen.locked")}</h1>
            <p>${page.say("room.screen.soon")}</p>
        @else
            <div class="screen-invite">
                @template.qr(code = invitation.qr(), label = page.say("room.screen.qr"))
                <div>
                    <h1 data-announce>${page.say("room.screen.come")}</h1>
                    <p>${page.say("room.screen.scan")}</p>
                    <p class="screen-address">${invitation.address()}</p>
                    <p>${page.say("room.screen.code")}</p>
                    <p class="screen-code room-code">${scene.code().letters()}</p>
                </div>
            </div>
            @if(!reachable && players.isEmpty())
                <p class="notice screen-help">${page.say("room.screen.unreachable")}</p>
            @elseif(room.roster().joined() == 0)
                <div class="notice screen-help after-a-wait">
                    <strong>${page.say("room.screen.nobody")}</strong>
                    @template.rooms.nobody(page = page)
                </div>
            @endif
        @endif
        <ul class="chips screen-names" aria-label="${page.say("room.screen.players")}">
            @for(Player player : players)
                <li id="player-${player.id()}" class="chip"><bdi>${player.nickname()}</bdi></li>
            @endfor
        </ul>
    </section>
@elseif(room.round() instanceof FillRound)
    @template.rooms.projectorFill(page = page, scene = scene, round = room.fill(), invitation = invitation)
@elseif(room.round() instanceof ShortlistRound)
    @template.rooms.projectorShortlist(page = page, scene = scene, round = room.shortlist(), invitation = invitation)
@elseif(room.round() instanceof ClozeRound)
    @template.rooms.projectorCloze(page = page, scene = scene)
@else
    @template.rooms.projectorStory(page = page, scene = scene, round = room.story(), invitation = invitation)
@endif
