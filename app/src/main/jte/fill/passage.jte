@import parlour.fill.Category
@import parlour.fill.make.Passage
@import parlour.fill.make.Word
@import parlour.text.Plural
@param parlour.web.Page page
@param parlour.web.fill.Making making
@param boolean inRoom
@param Passage passage
@param java.util.Map<Integer, Category> picks
@param String pickList
@param String origin
!{java.util.List<Word> words = passage.words();}
!{String shown = parlour.fill.LineBreaks.unwrapped(passage.text());}
@template.layout(page = page, title = "Choose the blanks", styles = "fill/fill fill/sheet fill/make", scripts = "fill/make site/forget", content = @`
    @template.fill.nav(current = "make")
    <h1>Choose the blanks</h1>
    @template.fill.problem(making = making)
    @if(passage.notice().isPresent())
        <p class="notice">${passage.notice().get()}</p>
    @endif
    <form class="passage-editor" id="made" method="post" action="/fill/make" data-unsaved>
    @template.csrf(page = page)
    <input type="hidden" name="text" value="${making.text()}">
    <input type="hidden" name="picks" value="${pickList}">
    <div>
    <p class="hint needs-script" id="how">Click a word to blank it or bring it back. Click the small print to change its kind. With a keyboard, use the arrow keys and Enter.</p>
    <div class="sheet">
    <p id="passage" role="group" aria-label="Your text" dir="auto">@for(int i = 0; i < words.size(); i++)${shown.substring(i == 0 ? 0 : words.get(i - 1).end(), words.get(i).start())}@if(picks.containsKey(i))<span class="blank"><span class="word pen" data-kind="${picks.get(i).id()}">${words.get(i).text()}</span><small>${picks.get(i).name()}</small></span>@else<span class="word" data-kind="${words.get(i).category().id()}">${words.get(i).text()}</span>@endif@endfor${shown.substring(words.isEmpty() ? 0 : words.get(words.size() - 1).end())}</p>
    </div>
    </div>
    <div class="card stack">
    <p><b id="tally" role="status">${Plural.of(picks.size(), "blank")}</b> <span class="hint">${origin}</span></p>
    <div class="field"><label for="title">Title</label><input id="title" name="title" type="text" maxlength="60" value="${making.title()}"></div>
    <div class="row">
    <button class="big" name="do" value="play">Play</button>
    <button class="quiet" name="do" value="surprise">Surprise me</button>
    </div>
    @template.fill.keep(page = page, paper = making.paper(), inRoom = inRoom, hasKey = true)
    <hr>
    <div class="row">
    <button class="quiet" id="choose" name="do" value="choose">Choose other blanks</button>
    <button class="quiet" name="do" value="edit">Edit the text</button>
    </div>
    <noscript>
    <p class="hint">Clicking on words needs JavaScript, but you can type your changes.</p>
    <button class="quiet" name="do" value="source">Edit the blanks</button>
    </noscript>
    <details>
    <summary>How many, and which kinds</summary>
    <div class="stack">@template.fill.choices(making = making)</div>
    </details>
    </div>
    </form>
    <dialog class="card" id="kinds" aria-labelledby="kinds-title">
    <form class="stack" method="dialog">
    <h2 id="kinds-title">What kind of word is “<bdi></bdi>”?</h2>
    <div class="chips">
    @for(Category category : Passage.CATEGORIES)
        <button class="chip" value="${category.id()}">${category.name()}</button>
    @endfor
    </div>
    <div class="field">
    <label for="kind">Or any other kind</label>
    <select id="kind">
    @for(Category category : Category.known())
        <option value="${category.id()}">${category.name()}</option>
    @endfor
    </select>
    </div>
    <button value="listed">Done</button>
    </form>
    </dialog>
`)
