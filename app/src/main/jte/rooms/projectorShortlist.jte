@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param parlour.room.ShortlistRound round
@param parlour.web.rooms.Invitation invitation
!{var ballot = round.ballot();}
<div id="turn-${scene.room().turn()}" class="screen-stage screen-story">
    <section class="card" tabindex="0" aria-labelledby="shortlist-title" data-fit>
        <h1 id="shortlist-title">${page.say("shortlist.question")}</h1>
        <ol class="room-tally">
            @for(int number = 1; number <= round.games().size(); number++)
                <li>@template.rooms.shortlistTally(page = page, round = round, number = number)</li>
            @endfor
        </ol>
    </section>
    <section class="stack" tabindex="0" aria-labelledby="shortlist-prompt" data-fit>
        @if(round.winner().isPresent())
            <h2 id="shortlist-prompt" class="screen-ending" data-announce>${page.say("shortlist.winner", round.winner().get().name())}</h2>
        @else
            <h2 id="shortlist-prompt" data-announce>${!ballot.closed() ? page.say("room.vote.now") : ballot.votes().isEmpty() ? page.say("room.vote.none") : page.say("room.vote.tie")}</h2>
            <p class="hint">${page.say("room.vote.count", ballot.votes().size(), scene.room().roster().players().size())}</p>
            @template.rooms.invite(page = page, scene = scene, invitation = invitation)
        @endif
    </section>
</div>
