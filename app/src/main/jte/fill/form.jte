@import parlour.text.Plural
@import parlour.web.Links
@import parlour.web.fill.Game
@param parlour.web.Page page
@param parlour.web.fill.Round round
@param String problem = ""
@param int focus = -1
!{Game game = round.game();}
@template.layout(page = page, title = game.title(), styles = "fill/fill", scripts = "fill/fill", content = @`
    @template.fill.nav(current = game.isMade() ? "make" : "play")
    <div class="fill-welcome">
    <img src="/assets/site/logo.svg" alt="Parlour" width="72" height="72">
    <div>
    <h1>Welcome to fill-ins</h1>
    <p class="lead">We have a story with holes in it. Give us some words, press Go, and read it out loud.</p>
    </div>
    </div>
    <form class="card" method="post" action="${page.isIn("/fill/play") ? page.path() : "/fill"}" autocomplete="off" novalidate>
    @template.fill.game(page = page, game = game)
    <%-- Enter presses a form's first button, which must not be a die. --%>
    <button class="visually-hidden" tabindex="-1" aria-hidden="true"></button>
    <h2>${game.title()} <small class="hint">needs ${Plural.of(game.fields().size(), "word")}</small></h2>
    @if(!problem.isEmpty())
        <p class="notice bad" role="alert">${problem}</p>
    @endif
    <ol class="questions">
    @for(int i = 0; i < game.fields().size(); i++)
        !{Game.Field field = game.fields().get(i);}
        <li>
        <label for="w${i}">${field.prompt()}</label>
        <input type="text" id="w${i}" name="${field.name()}" value="${round.words().get(i)}" data-category="${field.category()}" maxlength="${parlour.fill.TypedWord.MAX_LENGTH}" autocapitalize="none" required aria-describedby="h${i}" aria-invalid="${!problem.isEmpty() && round.lacks(i) ? "true" : null}" autofocus="${i == focus}">
        <button class="die quiet" name="roll" value="${i}" data-label="${field.label()}" aria-label="Roll the die for word ${i + 1}"></button>
        <p class="hint" id="h${i}">${field.explanation()} <i>${field.examples()}</i></p>
        </li>
    @endfor
    </ol>
    <p id="rolled" class="visually-hidden" role="status"></p>
    <div class="row">
    <button class="big" name="do" value="go">Go</button>
    <button class="quiet" name="do" value="surprise" aria-describedby="surprise">Surprise me</button>
    <span class="hint" id="surprise">Surprise me fills every empty box for you.</span>
    </div>
    </form>
    @if(!game.isMade())
        <p class="row afterword">
        <a href="${Links.of("/fill", "after", game.name())}">Try a different story</a>
        <a href="${Links.of("/fill/print", "template", game.name())}">Print this one as a worksheet (PDF)</a>
        </p>
    @endif
`)
