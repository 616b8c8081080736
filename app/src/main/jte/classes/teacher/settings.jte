@import parlour.classes.Quotas
@param parlour.web.Page page
@param parlour.web.classes.TeacherFrame frame
@param String link
@param long mediaBytes
@template.classes.teacher.frame(page = page, frame = frame, tab = "/settings", title = "Settings", content = @`
    <h1>Settings</h1>
    <div class="columns even">
        <form class="card stack" method="post" action="${frame.address()}/link">
            <h2>The teacher’s link</h2>
            @template.csrf(page = page)
            @template.once()
            <p>Whoever opens it can see and change everything in this class, and nothing in any other. Copy it to somewhere safe, and keep it from pupils.</p>
            <details>
                <summary>Show the link</summary>
                <p><a id="teacher-link" class="secret" href="${link}">${link}</a></p>
            </details>
            <p class="row">
                <button class="quiet small" data-confirm="Make a new link? The old one will stop working in every other browser.">Replace the link</button>
                @if(!page.isHost())<button class="quiet small" formaction="${frame.address()}/leave" data-confirm="You will need the link to come back. Close this class here?">Close this class in this browser</button>@endif
            </p>
        </form>
        <section class="card stack">
            <h2>Export</h2>
            <p>One zip with each pupil’s stories, pictures and comments, a file of each story that plays anywhere, and a spreadsheet. Another Parlour can import it.</p>
            <a class="button" href="${frame.address()}/export">Download the class</a>
            <p class="hint">Pictures and sounds take ${(mediaBytes + (1 << 20) - 1) >> 20} of this class’s ${Quotas.CLASS_MEDIA_BYTES >> 20} MB. Nothing here expires.</p>
        </section>
        <form class="card field" method="post" action="${frame.address()}/name">
            @template.csrf(page = page)
            <label for="name">Name of the class</label>
            <div class="search">
                <input id="name" name="name" value="${frame.group().name()}" required maxlength="${Quotas.TITLE_LENGTH}" autocomplete="off">
                <button class="quiet">Rename</button>
            </div>
        </form>
        <form class="card stack" method="post" action="${frame.address()}/delete">
            <h2>Delete the class</h2>
            @template.csrf(page = page)
            @template.once()
            <p>This deletes its ${parlour.text.Plural.of(frame.roll().pupils().size(), "pupil")} and all their work, for good. Daily backups keep a copy until ${parlour.app.DailyBackups.KEPT} newer ones have been made.</p>
            <div class="field">
                <label for="sure">Type “${frame.group().name()}” to go ahead</label>
                <input id="sure" name="name" required autocomplete="off">
            </div>
            <button class="danger">Delete the class for good</button>
        </form>
    </div>
`)
