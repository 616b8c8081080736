@param parlour.web.Page page
@param parlour.fill.SharedStory shared
@param String link
@param boolean reachable
@param boolean mine
@param parlour.fill.print.Paper paper
@template.layout(page = page, title = shared.story().title().isEmpty() ? "A shared story" : shared.story().title(), styles = "fill/fill fill/sheet", scripts = "fill/fill", content = @`
    @template.fill.nav()
    <h1 class="visually-hidden">A shared story</h1>
    @if(mine)
        <div class="share-link notice good field no-print">
        <label for="link">Anyone with this link can read your story</label>
        <div class="search">
        <input id="link" type="text" value="${link}" readonly>
        <button class="needs-script" type="button" id="copy" aria-live="polite">Copy</button>
        </div>
        @if(!reachable)
            <p class="hint">For now it opens only on this computer. Start Parlour with <code>--lan</code> to let other devices in.</p>
        @endif
        </div>
    @endif
    @template.fill.sheet(story = shared.story())
    <div class="under-sheet stack no-print">
    <div class="row"><a class="button big" href="/fill">${mine ? "Play another" : "Play one yourself"}</a></div>
    <form class="row" action="/fill/shared/${shared.id()}/print">
    <button class="quiet needs-script" type="button" data-print>Print</button>
    <span class="joined"><button class="quiet">Save as PDF</button>@template.fill.paper(paper = paper)</span>
    </form>
    @template.fill.fontNotice()
    @if(mine || page.isHost())
        <form class="row" method="post" action="/fill/shared/${shared.id()}/delete">
        @template.csrf(page = page)
        <button class="danger">Delete this story</button>
        </form>
    @endif
    </div>
`)
