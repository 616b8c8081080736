@import parlour.room.*
@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param FillRound round
!{Reveal reveal = round.reveal();}
@if(reveal.approved())
    <p data-announce>${round.isFinished() ? "The whole story is on the screen." : "Sheet " + (reveal.sheet() + 1) + " of " + round.sheets() + ", line " + reveal.linesOut() + " of " + (reveal.linesOut() + reveal.linesLeft()) + "."}</p>
    @template.rooms.steps(page = page, scene = scene, round = round)
    <a id="print" href="/rooms/${scene.code().letters()}/sheets" target="_blank">Print the ${round.sheets() == 1 ? "sheet" : "sheets"}</a>
@elseif(round.missing() > 0)
    <p>${round.slots().size() - round.missing()} of ${round.slots().size()} words are in. None is shown until you approve them.</p>
    @template.rooms.act(page = page, scene = scene, action = "fill-missing", id = "fill-missing", content = @`
        <button class="quiet">Fill the rest from the dictionary</button>
    `)
@else
    <p data-announce>All the words are in. Read them through, then start the story.</p>
    @template.rooms.act(page = page, scene = scene, action = "approve", id = "approve", content = @`
        <input type="hidden" name="seen" value="${round.given()}">
        <button>Approve and reveal</button>
    `)
@endif
<ol id="words" class="room-list controls-words">
    @for(int index = 0; index < round.slots().size(); index++)
        !{int number = index;}
        !{Slot slot = round.slots().get(index);}
        !{String prompt = scene.question(index).prompt();}
        !{String who = slot.isFilled() ? slot.by() : scene.room().roster().find(slot.player()).map(Player::nickname).orElse("");}
        <li>
            <span class="hint">${prompt}@if(!who.isEmpty()) · <bdi>${who}</bdi>@endif</span>
            @template.rooms.act(page = page, scene = scene, action = slot.isFilled() ? "reject" : "supply", layout = "controls-word", id = (slot.isFilled() ? "reject-" : "supply-") + index, keep = !slot.isFilled(), content = @`
                <input type="hidden" name="slot" value="${number}">
                @if(slot.isFilled())
                    <input type="hidden" name="word" value="${slot.word()}">
                    <bdi class="room-word">${slot.word()}</bdi>
                    <button class="quiet small" aria-label="Reject ${slot.word()}">Reject</button>
                @else
                    <input name="word" required maxlength="${parlour.text.Typing.LONGEST_ANSWER}" autocomplete="off" placeholder="thinking…" aria-label="Your own word for blank ${number + 1}, ${prompt}">
                    <button class="quiet small" aria-label="Use your word for blank ${number + 1}">Use</button>
                @endif
            `)
        </li>
    @endfor
</ol>
