@param parlour.web.Page page
@param String code
@param String nickname
@param String problem
@param String back
@template.layout(page = page, title = "Join a room", width = "narrow", styles = "rooms/room", content = @`
    <div class="phone stack">
        <h1>Join a room</h1>
        @if(!back.isEmpty())
            <div class="notice stack">
                <p>This device is in room <span class="room-code">${back}</span>.</p>
                <a class="button" href="/join/${back}">Go back in</a>
            </div>
        @endif
        @if(!problem.isEmpty())
            <p class="notice bad" role="alert">${problem}</p>
        @endif
        <form class="card stack" method="post" action="/join" data-keep="join">
            @template.csrf(page = page)
            <div class="field">
                <label for="code">Room code</label>
                <input id="code" class="room-code" name="code" value="${code}" required maxlength="12" autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false" autofocus="${code.isEmpty()}">
            </div>
            <div class="field">
                <label for="nickname">Nickname</label>
                <input id="nickname" name="nickname" value="${nickname}" required maxlength="20" autocomplete="off" autocorrect="off" spellcheck="false" aria-describedby="nickname-hint" autofocus="${!code.isEmpty()}">
                <span id="nickname-hint" class="hint">Everyone will see it. Do not use your full name.</span>
            </div>
            <button class="big">Join</button>
        </form>
    </div>
`)
