@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param parlour.room.Player me
@param parlour.room.ShortlistRound round
!{var ballot = round.ballot();}
!{int mine = ballot.votes().getOrDefault(me.id(), 0);}
<section id="turn-${scene.room().turn()}" class="card stack">
    @if(round.winner().isPresent())
        <h1 data-announce>${page.say("shortlist.winner", round.winner().get().name())}</h1>
    @else
        <h1 data-announce>${ballot.closed() ? page.say("room.vote.host") : mine == 0 ? page.say("shortlist.question") : page.say("room.vote.in")}</h1>
        @template.rooms.act(page = page, scene = scene, under = "join", action = "vote", layout = "stack phone-options", content = @`
            @for(int number = 1; number <= round.games().size(); number++)
                <button class="${number == mine ? "" : "quiet"}" name="option" value="${number}" aria-pressed="${String.valueOf(number == mine)}" disabled="${ballot.closed()}">
                    <b class="number">${number}</b> <span>@template.rooms.nominee(page = page, game = round.games().get(number - 1))</span>
                </button>
            @endfor
        `)
        @if(!ballot.closed())
            <p class="hint">${page.say("room.vote.change")}</p>
        @endif
        <button type="button" class="quiet small" data-read-aloud=".phone-options" data-repeats>${page.say("reading.read")}</button>
    @endif
</section>
