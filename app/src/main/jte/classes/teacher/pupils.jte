@param parlour.web.Page page
@param parlour.web.classes.TeacherFrame frame
@template.classes.teacher.frame(page = page, frame = frame, tab = "/pupils", title = "Pupils", content = @`
    <div class="columns">
        <section class="stack">
            <div class="spread">
                <h1>${parlour.text.Plural.of(frame.roll().pupils().size(), "pupil")}</h1>
                @if(!frame.roll().pupils().isEmpty())<a class="button" href="${frame.address()}/cards">Print the cards</a>@endif
            </div>
            <p class="hint">Choose a pupil to see all their work, rename them, replace a lost card or remove them.</p>
            @if(frame.roll().hasNamesakes())
                <p class="notice">Some pupils share a name, so the later ones are numbered. Add an initial to tell them apart.</p>
            @endif
            <ul class="names">
                @for(var pupil : frame.roll().pupils())
                    <li><a class="button quiet" href="${frame.address()}/pupils/${pupil.id()}"><bdi>${frame.roll().label(pupil.id())}</bdi></a></li>
                @endfor
            </ul>
        </section>
        <form class="card stack" method="post" action="${frame.address()}/pupils" data-keep="add-pupils">
            <h2>Add pupils</h2>
            @template.csrf(page = page)
            @template.once()
            <div class="field">
                <label for="pupils">First names or nicknames, one to a line</label>
                <textarea id="pupils" name="pupils" rows="5" required spellcheck="false"></textarea>
            </div>
            <button>Add</button>
        </form>
    </div>
`)
