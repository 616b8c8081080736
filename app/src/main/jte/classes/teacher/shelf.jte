@param parlour.web.Page page
@param parlour.web.classes.TeacherFrame frame
@param java.util.List<parlour.classes.Work> shelf
@param String title
@param boolean named
@param parlour.text.Language language
@template.classes.teacher.frame(page = page, frame = frame, tab = "/shelf", title = "Shelf", content = @`
    <div class="columns">
        <section class="stack">
            <h1>The class shelf</h1>
            <p>Everyone in the class can play what is here, as it was when you shelved it. To add a story, open it from the <a href="${frame.address()}">class page</a> and choose <b>Put on the shelf</b>.</p>
            <ul class="cards">
                @for(var work : shelf)
                    <li class="card stack">
                        <h2>@template.classes.teacher.link(frame = frame, work = work)</h2>
                        <p class="hint">by <bdi>${frame.roll().label(work.pupil())}</bdi>${work.shelved() != work.revision() ? ", who has changed it since" : ""}</p>
                        <form class="row" method="post" action="${frame.addressOf(work)}/room?revision=${work.shelved()}">
                            @template.csrf(page = page)
                            @template.once()
                            <button class="quiet small">Play it in a room</button>
                            <button class="plain" formaction="${frame.addressOf(work)}/unshelve?listed">Take it off</button>
                        </form>
                    </li>
                @endfor
            </ul>
        </section>
        <form class="card stack" action="${frame.address()}/anthology.html">
            <h2>Make an anthology</h2>
            <p>All the shelf’s stories in one file, to send home. One kind plays in any browser, with no internet. The other is a gamebook to print, which cannot hold a story that asks the reader to type. You are told first what would be left out.</p>
            @if(shelf.stream().anyMatch(work -> work.kind() != parlour.classes.Work.Kind.STORY))
                <p class="hint">Fill-ins are not part of it. Print them from their own pages.</p>
            @endif
            <div class="field">
                <label for="title">Its title</label>
                <input id="title" name="title" value="${title}" required maxlength="100">
            </div>
            <div class="field">
                <label for="language">Language of the printed book’s contents and instructions</label>
                @template.classes.teacher.languages(chosen = language)
            </div>
            <label><input type="checkbox" name="names" checked="${named}">Put each pupil’s name on their story</label>
            <p class="hint">A name that a pupil wrote in a story’s title or words stays there.</p>
            !{boolean none = shelf.stream().noneMatch(work -> work.kind() == parlour.classes.Work.Kind.STORY);}
            <p class="row">
                <button disabled="${none}">Download to play</button>
                <button class="quiet" formaction="${frame.address()}/anthology.pdf" disabled="${none}">Download to print</button>
            </p>
        </form>
    </div>
`)
