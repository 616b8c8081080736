@import java.util.List
@import parlour.classes.Quotas
@import parlour.classes.SchoolClass
@import parlour.text.Plural
@param parlour.web.Page page
@param List<SchoolClass> classes
@param java.util.Map<String, Integer> sizes
@param parlour.app.DailyBackups backups
@param List<String> notices
@param String problem
@param String name
@param String pupils
@template.layout(page = page, title = page.say("classes.list.title"), width = "narrow", styles = "classes/classes", content = @`
    <div class="stack">
        <h1>${page.say("classes.list.title")}</h1>
        <p class="lead">${page.say("classes.list.lead")}</p>
        @for(String notice : notices)
            <p class="notice good" role="status" lang="en">${notice}</p>
        @endfor
        @if(!problem.isEmpty())
            <p class="notice bad" role="alert" lang="en">${problem}</p>
        @endif
        @if(!classes.isEmpty())
            <ul class="cards" lang="en">
                @for(SchoolClass group : classes)
                    <li class="card tile">
                        <h2><a href="/classes/${group.id()}"><bdi>${group.name()}</bdi></a></h2>
                        <p class="hint">${Plural.of(sizes.get(group.id()), "pupil")}</p>
                    </li>
                @endfor
            </ul>
        @endif
        @if(page.isHost())
            <form class="card stack" method="post" action="/classes" data-keep="new-class" lang="en">
                <h2>Make a class</h2>
                @template.csrf(page = page)
                @template.once()
                <div class="field">
                    <label for="name">Name of the class</label>
                    <input id="name" name="name" value="${name}" required maxlength="${Quotas.TITLE_LENGTH}" placeholder="Year 5">
                </div>
                <div class="field">
                    <label for="pupils">Pupils</label>
                    <textarea id="pupils" name="pupils" rows="8" spellcheck="false" aria-describedby="pupils-hint">${pupils}</textarea>
                    <span id="pupils-hint" class="hint">First names or nicknames, one to a line. You can paste a column from a spreadsheet, and add more later.</span>
                </div>
                <button class="big">Make the class</button>
            </form>
            <form class="card stack" method="post" action="/classes/import" enctype="multipart/form-data" lang="en">
                <h2>Bring a class from another Parlour</h2>
                @template.csrf(page = page)
                @template.once()
                <div class="field">
                    <label for="file">The zip that was exported there</label>
                    <input id="file" type="file" name="file" required>
                </div>
                <button class="quiet">Import</button>
            </form>
            @if(!backups.problem().isEmpty())
                <p class="notice bad" role="alert" lang="en">The daily backup failed. ${backups.problem()}</p>
            @elseif(backups.latest().isPresent())
                <p class="hint" lang="en">The latest daily backup is <code>${backups.latest().get().toString()}</code>. Copy one to another disk now and then.</p>
            @endif
        @else
            <section class="card stack">
                <h2>${page.say("classes.list.pupil")}</h2>
                <a class="button" href="/me">${page.say("classes.list.typeCode")}</a>
            </section>
            <section class="card stack">
                <h2>${page.say("classes.list.teacher")}</h2>
                <p>${page.say("classes.list.useLink")}</p>
            </section>
            <h2>${page.say("classes.list.host")}</h2>
            @template.hostKey(page = page, next = "/classes")
        @endif
    </div>
`)
