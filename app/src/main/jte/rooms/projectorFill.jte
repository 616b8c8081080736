@import parlour.room.*
@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param FillRound round
@param parlour.web.rooms.Invitation invitation
!{Reveal reveal = round.reveal();}
@if(reveal.approved())
    <section id="reveal-${reveal.sheet()}" class="screen-stage screen-reveal" tabindex="0" aria-label="${page.say("room.screen.story")}" data-follow>
        <h1 class="visually-hidden">${page.say("room.screen.story")}</h1>
        @template.fill.sheet(language = page.language(), story = scene.sheets().get(reveal.sheet()), givenBy = round.credits(reveal.sheet()), shown = reveal.linesOut())
    </section>
    <footer id="steps" class="screen-steps spread">
        <span data-announce>@if(round.sheets() > 1)${page.say("room.screen.sheet", reveal.sheet() + 1, round.sheets())}@endif @if(round.isFinished())${page.say("room.the-end")}@endif</span>
        @template.rooms.steps(page = page, scene = scene, round = round, size = "small quiet")
    </footer>
@else
    !{var thinking = scene.room().roster().players().stream().filter(player -> round.owedBy(player).isPresent()).toList();}
    <div id="gathering" class="screen-stage screen-beside">
        <section class="screen-gathering" tabindex="0" aria-label="${page.say("room.screen.progress")}" data-fit>
            <h1 data-announce>${round.missing() == 0 ? page.say("room.screen.all-in") : page.say("room.screen.words")}</h1>
            <progress max="${round.slots().size()}" value="${round.slots().size() - round.missing()}" aria-labelledby="count"></progress>
            <p id="count">${page.say("room.screen.count", round.slots().size() - round.missing(), round.slots().size())}</p>
            @if(!thinking.isEmpty())
                <h2>${page.say("room.screen.thinking")}</h2>
                <ul class="chips screen-names">
                    @for(Player player : thinking)
                        <li id="player-${player.id()}" class="chip"><bdi>${player.nickname()}</bdi></li>
                    @endfor
                </ul>
            @endif
        </section>
        @template.rooms.invite(page = page, scene = scene, invitation = invitation)
    </div>
@endif
