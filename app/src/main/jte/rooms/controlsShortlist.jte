@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param parlour.room.ShortlistRound round
!{var ballot = round.ballot();}
<div id="vote" class="spread">
    @if(ballot.closed())
        @if(round.winner().isPresent())
            <p id="won" class="notice good" data-announce>Tonight, play <bdi>${round.winner().get().name()}</bdi>!</p>
        @else
            <p id="tied" class="notice" data-announce>${ballot.votes().isEmpty() ? "Nobody voted" : "It’s a tie"}, so you choose.</p>
        @endif
        @template.rooms.act(page = page, scene = scene, action = "shortlist-reopen", content = @`
            <button class="quiet">Vote again</button>
        `)
    @else
        <p><strong>${ballot.votes().size()} of ${scene.room().roster().players().size()} have voted</strong></p>
        @template.rooms.act(page = page, scene = scene, action = "shortlist-close", content = @`
            <button>Close the vote</button>
        `)
    @endif
</div>
@template.rooms.act(page = page, scene = scene, action = "shortlist-choose", layout = "stack", id = "options", content = @`
    <ol class="room-tally">
        @for(int number = 1; number <= round.games().size(); number++)
            <li>
                @template.rooms.shortlistTally(page = page, round = round, number = number)
                <button class="small ${ballot.closed() && round.chosen() == 0 && ballot.leaders().contains(number) ? "" : "quiet"}" name="option" value="${number}" aria-label="Choose ${round.games().get(number - 1).name()}" disabled="${number == round.chosen()}">Choose</button>
            </li>
        @endfor
    </ol>
`)
