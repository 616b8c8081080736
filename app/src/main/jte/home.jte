@param parlour.web.Page page
@param boolean finished
@template.layout(page = page, title = page.say("home.title"), styles = "site/home", content = @`
    @if(finished)
        <p class="notice good" role="status">${page.say("home.finished")}</p>
    @endif
    <div class="welcome">
        <img src="/assets/site/logo.svg" alt="" width="128" height="128">
        <h1>${page.say("home.welcome")}</h1>
        <p class="lead">${page.say("home.lead")}</p>
        @if(page.member().isPresent())
            <p class="row"><a class="button" href="/me">${page.say("home.class.mine")}</a> <a class="button quiet" href="/join">${page.say("home.join")}</a></p>
        @else
            <form class="field" method="post" action="/code">
                @template.csrf(page = page)
                <label for="code">${page.say("home.code")}</label>
                <div class="search">
                    <input id="code" name="code" required maxlength="40" autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false" aria-describedby="code-hint">
                    <button>${page.say("home.code.go")}</button>
                </div>
                <span id="code-hint" class="hint">${page.say("home.code.hint")}</span>
            </form>
        @endif
    </div>
    <ul class="cards parts">
        <li class="card">
            <h2>${page.say("home.story")}</h2>
            <p class="taste terminal" data-theme="dark" aria-hidden="true"><span>${page.say("home.story.taste")}<br>${page.say("home.story.question")} <b>${page.say("home.story.answer")}</b></span></p>
            <p>${page.say("home.story.about")}</p>
            <p class="row"><a class="button" href="/stories">${page.say("home.story.pick")}</a> <a href="/workshop">${page.say("home.story.write")}</a></p>
        </li>
        <li class="card">
            <h2>${page.say("home.fill")}</h2>
            <p class="taste pad" aria-hidden="true"><span class="keep-lines">@template.marked(text = page.say("home.fill.taste"))</span></p>
            <p>${page.say("home.fill.about")}</p>
            <p class="row"><a class="button" href="/fill">${page.say("home.fill.play")}</a> <a href="/fill/make">${page.say("home.fill.make")}</a></p>
        </li>
        <li class="card">
            <h2>${page.say("home.games")}</h2>
            <p class="taste chips" aria-hidden="true"><span class="chip">${page.say("home.games.coop")}</span> <span class="chip">${page.say("home.games.puzzle")}</span> <s class="chip">${page.say("home.games.horror")}</s></p>
            <p>${page.say("home.games.about")}</p>
            <p class="row"><a class="button" href="/games">${page.say("home.games.search")}</a></p>
        </li>
    </ul>
    <ul class="cards parts more">
        <li class="card">
            <h2>${page.say("home.together")}</h2>
            <p>${page.say("home.together.about")}</p>
            <p class="row"><a class="button quiet" href="/join">${page.say("home.join")}</a> <a href="/rooms">${page.say("home.open")}</a></p>
        </li>
        <li class="card">
            <h2>${page.say("home.class")}</h2>
            <p>${page.say("home.class.about")}</p>
            <p class="row"><a class="button quiet" href="/me">${page.say("home.class.mine")}</a> <a href="/classes">${page.say("home.class.teach")}</a></p>
        </li>
        <li class="card">
            <h2>${page.say("home.away")}</h2>
            <p>${page.say("home.away.about")}</p>
            <p class="row"><a class="button quiet" href="/workshop">${page.say("home.away.workshop")}</a> @if(page.isHost())<a href="/pocket">${page.say("home.away.pocket")}</a>@endif</p>
        </li>
    </ul>
`)
