@import parlour.story.play.*
@param parlour.app.RoomScene scene
@param parlour.room.StoryRound round
@param parlour.web.rooms.Invitation invitation
!{Game game = scene.game().orElseThrow();}
!{Turn turn = game.current();}
!{var ballot = round.ballot();}
<div id="turn-${scene.room().turn()}" class="screen-stage screen-story">
    <section class="card" tabindex="0" aria-labelledby="story-title" data-fit>
        <h1 id="story-title">${round.title()}</h1>
        @if(!turn.answer().isEmpty())
            <p class="screen-chosen">${turn.answer()}</p>
        @endif
        @template.rooms.passage(turn = turn, pictures = round.pictures())
    </section>
    <section class="stack" tabindex="0" aria-labelledby="story-prompt" data-fit>
        @if(turn.prompt() instanceof Prompt.Choose choice)
            <div class="spread">
                <h2 id="story-prompt" data-announce>${!ballot.closed() ? "Time to vote" : ballot.votes().isEmpty() ? "No votes this time" : "It’s a tie!"}</h2>
                @template.rooms.countdown(ballot = ballot)
            </div>
            <ol class="room-tally">
                @for(Option option : choice.options())
                    <li>@template.rooms.tally(option = option, ballot = ballot)</li>
                @endfor
            </ol>
            <p class="hint">${ballot.votes().size()} of ${scene.room().roster().players().size()} have voted</p>
        @elseif(turn.prompt() instanceof Prompt.Type)
            <h2 id="story-prompt" data-announce>Call out your ideas</h2>
        @else
            <h2 id="story-prompt" class="screen-ending" data-announce>@template.rooms.outcome(prompt = turn.prompt())</h2>
        @endif
        @if(game.moves() == 0)
            @template.rooms.invite(scene = scene, invitation = invitation)
        @endif
    </section>
</div>
