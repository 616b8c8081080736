@import parlour.story.play.*
@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param parlour.room.StoryRound round
@param parlour.web.rooms.Invitation invitation
!{Game game = scene.game().orElseThrow();}
!{Turn turn = game.current();}
!{var media = parlour.web.rooms.RoomMedia.of(scene);}
!{String background = media.background(game.ambience());}
!{String loop = media.loop(game.ambience());}
!{var ballot = round.ballot();}
<div id="turn-${scene.room().turn()}" class="screen-stage screen-story" data-loop="${loop.isEmpty() ? null : loop}" data-story-theme="${game.story().cover().theme().name().toLowerCase(java.util.Locale.ROOT)}" data-sound="${game.story().hasSound() ? "true" : null}">
    @if(!background.isEmpty())<img class="screen-backdrop" src="${background}" alt="">@endif
    <section class="card" tabindex="0" aria-labelledby="story-title" data-fit>
        <h1 id="story-title">${round.title()}</h1>
        @if(!turn.answer().isEmpty())
            <p class="screen-chosen">${turn.answer()}</p>
        @endif
        @template.rooms.passage(page = page, turn = turn, media = media, language = game.story().cover().language())
    </section>
    <section class="stack" tabindex="0" aria-labelledby="story-prompt" data-fit>
        @if(turn.prompt() instanceof Prompt.Choose choice)
            <div class="spread">
                <h2 id="story-prompt" data-announce>${!ballot.closed() ? page.say("room.vote.now") : ballot.votes().isEmpty() ? page.say("room.vote.none") : page.say("room.vote.tie")}</h2>
                @template.rooms.countdown(ballot = ballot)
            </div>
            <ol class="room-tally">
                @for(Option option : choice.options())
                    <li>@template.rooms.tally(page = page, option = option, ballot = ballot)</li>
                @endfor
            </ol>
            <p class="hint">${page.say("room.vote.count", ballot.votes().size(), scene.room().roster().players().size())}</p>
        @elseif(turn.prompt() instanceof Prompt.Type)
            <h2 id="story-prompt" data-announce>${page.say("room.ideas")}</h2>
        @else
            <h2 id="story-prompt" class="screen-ending" data-announce>@template.rooms.outcome(page = page, prompt = turn.prompt())</h2>
        @endif
        @if(game.moves() == 0)
            @template.rooms.invite(page = page, scene = scene, invitation = invitation)
        @endif
    </section>
</div>
