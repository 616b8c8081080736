@import parlour.story.play.*
@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param parlour.room.Player me
@param parlour.room.Ballot ballot
@param Turn turn
!{int mine = ballot.votes().getOrDefault(me.id(), 0);}
<section id="turn-${scene.room().turn()}" class="card stack">
    @if(turn.prompt() instanceof Prompt.Choose choice)
        <div class="spread">
            <h1 data-announce>${ballot.closed() ? "Your host is deciding" : mine == 0 ? "Time to vote" : "Your vote is in"}</h1>
            @template.rooms.countdown(ballot = ballot)
        </div>
        @template.rooms.act(page = page, scene = scene, under = "join", action = "vote", layout = "stack phone-options", content = @`
            @for(Option option : choice.options())
                <button class="${option.number() == mine ? "" : "quiet"}" name="option" value="${option.number()}" aria-pressed="${String.valueOf(option.number() == mine)}" disabled="${ballot.closed() || !option.available()}">
                    <b>${option.number()}</b> <span>@template.stories.prose(prose = option.prose())</span>
                </button>
            @endfor
        `)
        @if(!ballot.closed())
            <p class="hint">You can change your mind until the vote closes.</p>
        @endif
    @elseif(turn.prompt() instanceof Prompt.Type)
        <h1 data-announce>Call out your ideas</h1>
        <p>Your host will type the answer.</p>
    @else
        <h1 data-announce>@template.rooms.outcome(prompt = turn.prompt())</h1>
    @endif
    <details>
        <summary>Read this part here</summary>
        @template.rooms.passage(turn = turn)
    </details>
</section>
