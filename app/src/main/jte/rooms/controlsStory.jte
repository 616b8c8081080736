@import parlour.story.play.*
@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param parlour.room.Ballot ballot
@param Game game
!{Prompt prompt = game.current().prompt();}
!{int timer = scene.room().settings().voteSeconds();}
@template.rooms.passage(page = page, turn = game.current(), media = parlour.web.rooms.RoomMedia.silent(scene))
@if(prompt instanceof Prompt.Choose choice)
    <div id="vote" class="spread">
        @if(ballot.closed())
            <p class="notice" data-announce>${ballot.votes().isEmpty() ? "Nobody voted" : "It’s a tie"}, so you choose.</p>
            @template.rooms.act(page = page, scene = scene, action = "timer", content = @`
                <button class="quiet" name="seconds" value="${timer}">Vote again</button>
            `)
        @else
            <p><strong>${ballot.votes().size()} of ${scene.room().roster().players().size()} have voted</strong></p>
            @template.rooms.act(page = page, scene = scene, action = "close-vote", content = @`
                @template.rooms.countdown(ballot = ballot)
                <button>Close the vote</button>
            `)
        @endif
    </div>
    @template.rooms.act(page = page, scene = scene, action = "choose", layout = "stack", id = "options", content = @`
        <ol class="room-tally">
            @for(Option option : choice.options())
                <li>
                    @template.rooms.tally(page = page, option = option, ballot = ballot)
                    <button class="small ${ballot.closed() && ballot.leaders().contains(option.number()) ? "" : "quiet"}" name="option" value="${option.number()}" aria-label="Choose ${option.number()}" disabled="${!option.available()}">Choose</button>
                </li>
            @endfor
        </ol>
    `)
@elseif(prompt instanceof Prompt.Type)
    @template.rooms.act(page = page, scene = scene, action = "type", layout = "controls-pick", id = "type-" + scene.room().turn(), keep = true, content = @`
        <div class="field">
            <label for="text" data-announce>Type the room’s answer</label>
            <input id="text" name="text" required maxlength="${parlour.text.Typing.LONGEST_ANSWER}" autocomplete="off" data-focus>
        </div>
        <button>Answer</button>
    `)
@elseif(prompt instanceof Prompt.Failed failed)
    <p id="failed" class="notice bad keep-lines" data-announce>${failed.problem().toString()}</p>
@else
    <p id="ended" class="notice good" data-announce>@template.rooms.outcome(page = page, prompt = prompt)</p>
@endif
<div id="moves" class="spread">
    @template.rooms.act(page = page, scene = scene, action = "timer", layout = "row controls-timer", content = @`
        <span>Timer</span>
        @for(int seconds : new int[] {0, 15, 30, 60})
            <button class="small ${seconds == timer ? "" : "quiet"}" name="seconds" value="${seconds}" aria-pressed="${String.valueOf(seconds == timer)}">${seconds == 0 ? "Off" : seconds + " s"}</button>
        @endfor
    `)
    <div class="row">
        @template.rooms.act(page = page, scene = scene, action = "undo", content = @`
            <button class="quiet small" disabled="${!game.canUndo()}">Undo</button>
        `)
        @template.rooms.act(page = page, scene = scene, action = "restart", confirm = prompt.isOver() ? null : "Go back to the very beginning?", content = @`
            <button class="quiet small" disabled="${game.moves() == 0}">Start again</button>
        `)
    </div>
</div>
