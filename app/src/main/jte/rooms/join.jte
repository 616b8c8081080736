@param parlour.web.Page page
@param String code
@param String nickname
@param String problem
@param String back
@param boolean handsOut
@template.layout(page = page, title = page.say("room.join"), width = "narrow", styles = "rooms/room", scripts = "site/revisit", content = @`
    <div class="phone stack">
        <h1>${page.say("room.join")}</h1>
        @if(!back.isEmpty())
            <div class="notice stack">
                <p>@template.marked(text = page.say("room.join.already", back))</p>
                <a class="button" href="/join/${back}">${page.say("room.join.back")}</a>
            </div>
        @endif
        @if(!problem.isEmpty())
            <p class="notice bad" role="alert">${problem}</p>
        @endif
        <form class="card stack" method="post" action="/join" data-keep="join" data-revisit="${problem.isEmpty() ? null : "address"}">
            @template.csrf(page = page)
            <div class="field">
                <label for="code">${page.say("room.join.code")}</label>
                <input id="code" class="room-code" name="code" value="${code}" required maxlength="40" autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false" autofocus="${code.isEmpty()}">
            </div>
            @if(handsOut)
                <p>${page.say("room.join.handed-out")}</p>
            @elseif(page.member().isPresent())
                <p>${page.say("room.join.as", page.member().get().name())}</p>
            @else
                <div class="field">
                    <label for="nickname">${page.say("room.join.nickname")}</label>
                    <input id="nickname" name="nickname" value="${nickname}" maxlength="${parlour.room.Player.NICKNAME_LIMIT}" autocomplete="off" autocorrect="off" spellcheck="false" aria-describedby="nickname-hint" autofocus="${!code.isEmpty()}">
                    <span id="nickname-hint" class="hint">${page.say("room.join.hint")}</span>
                </div>
            @endif
            <button class="big">${page.say("room.join.go")}</button>
        </form>
    </div>
`)
