@param parlour.web.Page page
@param parlour.web.fill.Making making
@param boolean inRoom
!{boolean flipped = !making.source().isEmpty();}
@template.layout(page = page, title = "Make a fill-in", styles = "fill/fill fill/make", scripts = "site/forget", content = @`
    @template.fill.nav(current = "make")
    <h1>Make a fill-in</h1>
    @template.fill.problem(making = making)
    <div class="makers">
    <form class="card stack" method="post" action="/fill/make">
    @template.csrf(page = page)
    <h2>From any text</h2>
    <p>Paste a story or this week’s reading. Parlour chooses the blanks, and you can change them.</p>
    <div class="field"><label for="text">Your text</label><textarea id="text" name="text" rows="8" required>${making.text().isEmpty() ? "" : "\n" + making.text()}</textarea></div>
    <div class="field"><label for="title">Title</label><input id="title" name="title" type="text" maxlength="60" value="${flipped ? "" : making.title()}"></div>
    <button class="big" name="do" value="choose">Choose the blanks</button>
    <details open="${!making.ticked().isEmpty() || !making.count().isEmpty() || !making.seed().isEmpty()}">
    <summary>How many, and which kinds</summary>
    <div class="stack">@template.fill.choices(making = making)</div>
    </details>
    </form>
    <form class="card stack" id="made" method="post" action="/fill/make" data-unsaved>
    @template.csrf(page = page)
    <h2>The flip: you write, we fill</h2>
    <p>Write a story with its blanks in capitals, or in brackets like {animal}. Parlour finds the words.</p>
    <div class="field"><label for="source">Your template</label><textarea id="source" name="source" rows="8" required placeholder="My NOUN ate my NOUN ADVERB." autofocus="${flipped && making.problem().isEmpty()}">${flipped ? "\n" + making.source() : ""}</textarea></div>
    <div class="field"><label for="flip-title">Its title</label><input id="flip-title" name="title" type="text" maxlength="60" value="${flipped ? making.title() : ""}"></div>
    <div class="row">
    <button class="big" name="do" value="surprise">Fill it for me</button>
    <button class="quiet" name="do" value="play">Play it myself</button>
    </div>
    <details open="${flipped && !making.problem().isEmpty()}">
    <summary>Print it, keep it or send it</summary>
    <div class="stack">@template.fill.keep(page = page, paper = making.paper(), inRoom = inRoom, hasKey = false)</div>
    </details>
    <details>
    <summary>Blanks that Parlour has words for</summary>
    <ul class="chips">
    @for(var category : parlour.fill.Category.known())
        <li class="chip">{${category.id()}}</li>
    @endfor
    </ul>
    <p class="hint">Number a blank, as in {animal1}, to use the same word again. {noun|plural}, {verb|past}, {verb|ing} and {verb|s} put the ending on for you.</p>
    </details>
    </form>
    </div>
`)
