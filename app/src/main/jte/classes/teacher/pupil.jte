@import parlour.text.Plural
@param parlour.web.Page page
@param parlour.web.classes.TeacherFrame frame
@param parlour.classes.Pupil pupil
@param java.util.List<parlour.classes.Work> works
!{String here = frame.address() + "/pupils/" + pupil.id();}
!{String label = frame.roll().label(pupil.id());}
@template.classes.teacher.frame(page = page, frame = frame, tab = "/pupils", title = label, scripts = "classes/live", content = @`
    <div class="columns">
        <section id="their-work" class="stack" data-live="${here}" data-every="4">
            <h1><bdi>${label}</bdi></h1>
            @if(works.isEmpty())
                <p>No work yet.</p>
            @endif
            @for(var work : works)
                <article class="card tile" id="work-${work.id()}">
                    <h2>@template.classes.teacher.link(frame = frame, work = work)</h2>
                    <p class="opening" dir="auto">${work.opening()}</p>
                    <p class="chips">
                        <span class="hint">${parlour.web.classes.Ago.of(work.changedAt(), frame.now()).toString()}, ${Plural.of(work.assessment().words(), "word")}</span>
                        @if(work.isHandedIn())<span class="badge good">Handed in</span>@endif
                        @if(work.shelved() > 0)<span class="badge">On the shelf</span>@endif
                        @if(work.binned())<span class="badge">In their bin</span>@endif
                        @template.classes.teacher.verdict(work = work)
                    </p>
                </article>
            @endfor
        </section>
        <div class="stack">
            <form class="card stack" method="post" action="${here}/code" data-confirm="Give ${label} a new code? The old card will stop working.">
                <h2>Card</h2>
                @template.csrf(page = page)
                @template.once()
                <p>If someone else may have the card, replace it. Their work stays.</p>
                <p class="row"><a class="button quiet" href="${frame.address()}/cards?pupil=${pupil.id()}">Show the card</a> <button class="quiet">Replace the code</button></p>
            </form>
            <form class="card field" method="post" action="${here}/name">
                @template.csrf(page = page)
                <label for="name">Name</label>
                <div class="search">
                    <input id="name" name="name" value="${pupil.name()}" required maxlength="${parlour.classes.Quotas.NAME_LENGTH}" autocomplete="off">
                    <button class="quiet">Rename</button>
                </div>
            </form>
            <form class="card stack" method="post" action="${here}/delete">
                <h2>Leaving the class</h2>
                @template.csrf(page = page)
                @template.once()
                <a class="button quiet" href="${here}/export">Download their work</a>
                <label><input type="checkbox" name="sure" required>Delete <bdi>${label}</bdi> for good, with ${Plural.of(works.size(), "piece")} of work and their comments</label>
                <button class="danger">Delete this pupil</button>
                <p class="hint">Daily backups keep a copy until ${parlour.app.DailyBackups.KEPT} newer ones have been made.</p>
            </form>
        </div>
    </div>
`)
