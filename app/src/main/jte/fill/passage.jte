@import parlour.fill.Category
@import parlour.fill.make.Passage
@import parlour.fill.make.Word
@param parlour.web.Page page
@param parlour.web.fill.Making making
@param boolean inRoom
@param java.util.List<parlour.web.fill.Destination> classes
@param parlour.fill.make.BlankedPassage draft
@param String pickList
@param java.util.Optional<parlour.text.Message> notice
!{Passage passage = draft.passage();}
!{var picks = draft.picks();}
!{java.util.List<Word> words = passage.words();}
!{String shown = parlour.fill.LineBreaks.unwrapped(passage.text());}
!{boolean cloze = making.isCloze();}
!{String heading = cloze ? page.say("maker.choose-gaps") : page.say("maker.choose");}
@template.fill.frame(page = page, title = heading, current = "make", content = @`
    <h1>${heading}</h1>
    @template.fill.problem(page = page, making = making)
    @if(notice.isPresent())
        <p class="notice">${notice.get().in(page.language())}</p>
    @endif
    <form class="passage-editor" id="made" method="post" action="/fill/make" data-keep="passage" data-revisit="copy">
    @template.csrf(page = page)
    <input type="hidden" name="text" value="${making.get("text")}">
    <input type="hidden" name="picks" value="${pickList}" data-keep>
    <input type="hidden" name="mode" value="${cloze ? "cloze" : "game"}">
    <div>
    <p class="hint needs-script" id="how">${cloze ? page.say("maker.how-gaps") : page.say("maker.how")}</p>
    <div class="sheet">
    <p id="passage" class="${cloze ? "of-gaps" : null}" role="group" aria-label="${page.say("maker.your-text")}" lang="${passage.language()}" dir="auto">@for(int i = 0; i < words.size(); i++)${shown.substring(i == 0 ? 0 : words.get(i - 1).end(), words.get(i).start())}@if(picks.containsKey(i))<span class="blank"><span class="word pen" data-kind="${picks.get(i).id()}">${words.get(i).text()}</span><small>${picks.get(i).title().in(page.language())}</small></span>@else<span class="word" data-kind="${words.get(i).category().id()}">${words.get(i).text()}</span>@endif@endfor${shown.substring(words.isEmpty() ? 0 : words.get(words.size() - 1).end())}</p>
    </div>
    </div>
    <div class="card stack">
    <p><b id="tally" role="status">${cloze ? page.say("fill.gaps", picks.size()) : page.say("fill.blanks", picks.size())}</b> <span class="hint">${making.has("drawn") ? page.say("maker.drawn", making.get("drawn")) : ""}</span></p>
    <div class="field"><label for="title">${page.say("maker.text-title")}</label><input id="title" name="title" type="text" maxlength="60" value="${making.get("title")}"></div>
    @if(cloze)
        <div class="row">
        <label><input type="checkbox" name="bank" checked="${making.has("bank")}">${page.say("cloze.bank")}</label>
        <label><input type="checkbox" name="letters" checked="${making.has("letters")}">${page.say("maker.first-letters")}</label>
        </div>
        <div class="row">
        <button class="big" name="do" value="play">${page.say("maker.try")}</button>
        @template.fill.level(page = page, chosen = making.get("level"))
        </div>
        <p class="hint">${page.say("maker.level-hint")}</p>
    @else
        <div class="row">
        <button class="big" name="do" value="play">${page.say("maker.play")}</button>
        <button class="quiet" name="do" value="surprise">${page.say("fill.surprise")}</button>
        </div>
    @endif
    @template.fill.keep(page = page, making = making, inRoom = inRoom, classes = classes, hasBank = cloze)
    </div>
    <div class="card stack passage-chooser">
    @if(cloze)
        @template.fill.gapRules(page = page, making = making, english = passage.notice().isEmpty())
    @endif
    <div class="row">
    <button class="quiet" id="choose" name="do" value="choose">${cloze ? page.say("maker.choose-other-gaps") : page.say("maker.choose-again")}</button>
    <button class="quiet" name="do" value="edit">${page.say("maker.edit-text")}</button>
    <button class="quiet" name="do" value="${cloze ? "as-game" : "as-cloze"}">${cloze ? page.say("maker.as-game") : page.say("maker.as-cloze")}</button>
    </div>
    <noscript>
    <p class="hint">${page.say("maker.no-script")}</p>
    <button class="quiet" name="do" value="source">${page.say("maker.edit-blanks")}</button>
    </noscript>
    @if(!cloze)
        <details class="choosing">
        <summary>${page.say("maker.options")}</summary>
        <div class="stack">@template.fill.choices(page = page, making = making)</div>
        </details>
    @endif
    </div>
    </form>
    <dialog class="card" id="kinds" aria-labelledby="kinds-title">
    <form class="stack" method="dialog">
    <h2 id="kinds-title"></h2>
    <div class="chips">
    @for(Category category : Passage.CATEGORIES)
        <button class="chip" value="${category.id()}">${Category.forLabel(category.id(), passage.language()).orElse(category).title().in(page.language())}</button>
    @endfor
    </div>
    <div class="field">
    <label for="kind">${page.say("maker.other-kind")}</label>
    <select id="kind">
    @for(Category category : Category.known(passage.language()))
        <option value="${category.id()}" class="${category.isName() ? "name" : null}">${category.title().in(page.language())}</option>
    @endfor
    </select>
    </div>
    <button value="listed">${page.say("maker.done")}</button>
    </form>
    </dialog>
`)
