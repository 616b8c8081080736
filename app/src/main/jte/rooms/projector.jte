@import parlour.room.*
@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param parlour.web.rooms.Invitation invitation
@param boolean reachable
!{Room room = scene.room();}
!{var players = room.roster().players();}
!{boolean lobby = room.round() == null || (room.roster().joined() == 0 && room.round() instanceof FillRound fill && !fill.reveal().approved());}
<header class="screen-top spread">
    <span class="brand"><img src="/assets/site/logo.svg" alt="" width="40" height="40">Parlour</span>
    @if(room.settings().locked())
        <span>The room is locked</span>
    @elseif(!lobby)
        <span>Join at <strong>${invitation.address()}</strong> with <strong class="room-code">${scene.code().letters()}</strong></span>
    @endif
</header>
@if(lobby)
    <section id="lobby" class="screen-stage screen-lobby" tabindex="0" aria-label="How to join" data-fit>
        <div class="screen-invite">
            @template.rooms.qr(invitation = invitation)
            <div>
                <h1 data-announce>Come and play!</h1>
                <p>Scan the square, or go to</p>
                <p class="screen-address">${invitation.address()}</p>
                <p>and type the code</p>
                <p class="screen-code room-code">${scene.code().letters()}</p>
            </div>
        </div>
        @if(!reachable && players.isEmpty())
            <p class="notice screen-help">Other devices cannot reach this computer yet. The controls say what to do.</p>
        @elseif(room.roster().joined() == 0)
            <div class="notice screen-help after-a-wait">
                <strong>Is nobody getting in?</strong>
                @template.rooms.nobody()
            </div>
        @endif
        <ul class="chips screen-names" aria-label="Players">
            @for(Player player : players)
                <li id="player-${player.id()}" class="chip"><bdi>${player.nickname()}</bdi></li>
            @endfor
        </ul>
    </section>
@elseif(room.round() instanceof FillRound)
    @template.rooms.projectorFill(page = page, scene = scene, round = room.fill(), invitation = invitation)
@else
    @template.rooms.projectorStory(scene = scene, round = room.story(), invitation = invitation)
@endif
