@import parlour.room.*
@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param Player me
@param FillRound round
!{var hand = round.hand(me);}
!{var owed = round.owedBy(me);}
@if(owed.isPresent())
    !{int slot = owed.get();}
    !{var question = scene.question(slot);}
    !{long done = hand.stream().filter(index -> round.slots().get(index).isFilled()).count();}
    @template.rooms.act(page = page, scene = scene, under = "join", action = "answer", layout = "card stack", id = "ask-" + scene.room().turn() + "-" + slot, keep = true, content = @`
        <input type="hidden" name="slot" value="${slot}">
        <p class="hint">${page.say("room.fill.count", done + 1, hand.size())}</p>
        <h1 data-announce><label for="word">${question.blank().prompt(page.language())}</label></h1>
        <div id="word-hint" class="stack">
            @if(question.category().isPresent())
                <p>${question.hint().in(page.language())}</p>
            @endif
            @if(!question.examples().isEmpty())
                <p class="hint">${page.say("room.fill.such-as", String.join(", ", question.examples()))}</p>
            @endif
            @if(!round.slots().get(slot).rejected().isEmpty())
                <p class="notice">${page.say("room.fill.sent-back")}</p>
            @endif
        </div>
        <input id="word" class="phone-word" name="word" required maxlength="${parlour.text.Typing.LONGEST_ANSWER}" autocomplete="off" autocapitalize="${question.category().filter(parlour.fill.Category::isName).isPresent() ? "words" : "none"}" enterkeyhint="send" aria-describedby="word-hint" data-focus>
        <button class="big">${page.say("room.fill.send")}</button>
    `)
@elseif(round.isFinished())
    <h1 id="the-end" data-announce>${page.say("room.the-end")}</h1>
    @for(int sheet : hand.isEmpty() ? java.util.List.of(0) : hand.stream().map(index -> index / round.questions()).distinct().toList())
        @template.fill.sheet(language = page.language(), story = scene.sheets().get(sheet), givenBy = round.credits(sheet))
    @endfor
@else
    <section id="waiting" class="card stack">
        @if(round.reveal().approved())
            <h1 data-announce>${page.say("room.fill.look")}</h1>
            <p>${page.say("room.fill.coming")}</p>
        @elseif(hand.isEmpty())
            <h1 data-announce>${page.say("room.in")}</h1>
            <p>${page.say("room.fill.none-left")}</p>
        @else
            <h1 data-announce>${page.say("room.fill.thanks")}</h1>
            <p>${page.say("room.fill.secret")}</p>
        @endif
        !{var given = hand.stream().filter(index -> !round.slots().get(index).by().isEmpty()).toList();}
        @if(!given.isEmpty())
            <ul class="room-list">
                @for(int index : given)
                    <li class="spread"><bdi class="room-word">${round.slots().get(index).word()}</bdi> <span class="hint">${scene.question(index).blank().prompt(page.language())}</span></li>
                @endfor
            </ul>
        @endif
    </section>
@endif
