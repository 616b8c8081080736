@import parlour.story.play.*
@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param parlour.room.Player me
@param parlour.room.Ballot ballot
@param Turn turn
!{int mine = ballot.votes().getOrDefault(me.id(), 0);}
!{String language = scene.game().map(game -> game.story().cover().language()).orElse("");}
<section id="turn-${scene.room().turn()}" class="card stack">
    @if(turn.prompt() instanceof Prompt.Choose choice)
        <div class="spread">
            <h1 data-announce>${ballot.closed() ? page.say("room.vote.host") : mine == 0 ? page.say("room.vote.now") : page.say("room.vote.in")}</h1>
            @template.rooms.countdown(ballot = ballot)
        </div>
        @template.rooms.act(page = page, scene = scene, under = "join", action = "vote", layout = "stack phone-options", content = @`
            @for(Option option : choice.options())
                <button class="${option.number() == mine ? "" : "quiet"}" name="option" value="${option.number()}" aria-pressed="${String.valueOf(option.number() == mine)}" disabled="${ballot.closed() || !option.available()}">
                    <b class="number">${option.number()}</b> <span lang="${language.isEmpty() ? null : language}">@template.stories.prose(prose = option.prose())</span>
                </button>
            @endfor
        `)
        @if(!ballot.closed())
            <p class="hint">${page.say("room.vote.change")}</p>
        @endif
    @elseif(turn.prompt() instanceof Prompt.Type)
        <h1 data-announce>${page.say("room.ideas")}</h1>
        <p>${page.say("room.ideas.host")}</p>
    @else
        <h1 data-announce>@template.rooms.outcome(page = page, prompt = turn.prompt())</h1>
    @endif
    <button type="button" class="quiet small" data-read-aloud=".room-passage, .phone-options" data-repeats>${page.say("reading.read")}</button>
    <details>
        <summary>${page.say("room.read-here")}</summary>
        @template.rooms.passage(page = page, turn = turn, media = parlour.web.rooms.RoomMedia.silent(scene), language = language)
    </details>
</section>
