@import parlour.web.fill.Making
@param parlour.web.Page page
@param Making making
@param String earlierText
@param String earlierPicks
@param boolean inRoom
@param java.util.List<parlour.web.fill.Destination> classes
!{boolean flipped = !making.get("source").isEmpty();}
!{boolean editing = !earlierPicks.isEmpty();}
@template.fill.frame(page = page, title = page.say("maker.title"), current = "make", content = @`
    <h1>${page.say("maker.title")}</h1>
    @template.fill.problem(page = page, making = making)
    <div class="makers">
    <form class="card stack" method="post" action="/fill/make" data-keep="text" data-revisit="${making.isBlank() ? null : "copy"}">
    @template.csrf(page = page)
    <h2>${page.say("maker.from-text")}</h2>
    <p>${page.say("maker.from-text-lead")}</p>
    <div class="field"><label for="text">${page.say("maker.your-text")}</label><textarea id="text" name="text" rows="8" dir="auto" required>${making.get("text").isEmpty() ? "" : "\n" + making.get("text")}</textarea></div>
    <div class="field"><label for="title">${page.say("maker.text-title")}</label><input id="title" name="title" type="text" maxlength="60" value="${flipped ? "" : making.get("title")}"></div>
    @for(String name : Making.SETTINGS)
        @if(making.has(name) && (editing || !name.matches("count|seed|mode")))
            <input type="hidden" name="${name}" value="${making.get(name)}">
        @endif
    @endfor
    @if(editing)
        <input type="hidden" name="earlier-text" value="${earlierText}">
        <input type="hidden" name="earlier-picks" value="${earlierPicks}">
        @for(String id : making.ticked())
            <input type="hidden" name="category" value="${id}">
        @endfor
        <div class="row">
        <button class="big" name="do" value="resume">${page.say("maker.resume")}</button>
        <button class="quiet" name="do" value="choose">${page.say("maker.choose-again")}</button>
        </div>
    @else
        <div class="row">
        <button class="big" name="do" value="choose">${page.say("maker.choose")}</button>
        <button class="big quiet" name="do" value="cloze" aria-describedby="cloze-hint">${page.say("maker.cloze")}</button>
        </div>
        <p class="hint" id="cloze-hint">${page.say("maker.cloze-hint")}</p>
        <details open="${!making.ticked().isEmpty() || !making.get("count").isEmpty() || !making.get("seed").isEmpty()}">
        <summary>${page.say("maker.options")}</summary>
        <div class="stack">@template.fill.choices(page = page, making = making)</div>
        </details>
    @endif
    </form>
    <form class="card stack" id="made" method="post" action="/fill/make" data-keep="template">
    @template.csrf(page = page)
    <input type="hidden" name="tell-notes" value="yes">
    <h2>${page.say("maker.flip")}</h2>
    <p>${page.say("maker.flip-lead")}</p>
    <div class="field"><label for="source">${page.say("maker.your-template")}</label><textarea id="source" name="source" rows="8" required placeholder="${page.say("maker.template-example")}" autofocus="${flipped && making.problem().isEmpty()}">${flipped ? "\n" + making.get("source") : ""}</textarea></div>
    <div class="field"><label for="flip-title">${page.say("maker.template-title")}</label><input id="flip-title" name="title" type="text" maxlength="60" value="${flipped ? making.get("title") : ""}"></div>
    <div class="row">
    <button class="big" name="do" value="surprise">${page.say("maker.fill-for-me")}</button>
    <button class="quiet" name="do" value="play">${page.say("maker.play-myself")}</button>
    </div>
    <details open="${flipped && making.problem().isPresent()}">
    <summary>${page.say("maker.keep")}</summary>
    <div class="stack">@template.fill.keep(page = page, making = making, inRoom = inRoom, classes = classes, hasBank = false)</div>
    </details>
    <details>
    <summary>${page.say("maker.known")}</summary>
    <ul class="chips">
    @for(var category : parlour.fill.Category.known(page.language().tag()))
        <li class="chip">{${category.language().equals("en") ? category.id() : category.name()}}</li>
    @endfor
    </ul>
    <p class="hint">${page.say("maker.known-hint")}</p>
    </details>
    </form>
    </div>
`)
