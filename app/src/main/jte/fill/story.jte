@import parlour.web.Links
@param parlour.web.Page page
@param parlour.web.fill.Round round
@param parlour.fill.FilledStory story
@param parlour.fill.print.Paper paper
@template.layout(page = page, title = round.game().title(), styles = "fill/fill fill/sheet", scripts = "fill/fill", content = @`
    @template.fill.nav()
    <h1 class="visually-hidden">Your story</h1>
    @template.fill.sheet(story = story)
    <form class="under-sheet stack no-print" method="post" action="/fill">
    @template.fill.game(page = page, game = round.game())
    @for(int i = 0; i < round.words().size(); i++)
        <input type="hidden" name="${round.game().fields().get(i).name()}" value="${round.words().get(i)}">
    @endfor
    <div class="row">
    <a class="button big" href="${Links.of("/fill", "after", round.game().name())}">Play another</a>
    </div>
    <div class="row">
    <button class="quiet" name="do" value="change">Change my words</button>
    <button class="quiet" name="do" value="again">Start again</button>
    <button class="quiet" name="do" value="surprise-again">Surprise me</button>
    @if(round.game().isMade())
        <button class="quiet" formaction="/fill/make" name="do" value="edit">Edit the template</button>
    @endif
    </div>
    <div class="row">
    <button class="quiet" formaction="/fill/shared">Share</button>
    <button class="quiet needs-script" type="button" data-print>Print</button>
    <span class="joined"><button class="quiet" formaction="/fill/print">Save as PDF</button>@template.fill.paper(paper = paper)</span>
    </div>
    @template.fill.fontNotice()
    <p class="hint">Parlour keeps nothing of this story unless you share it.</p>
    </form>
`)
