@param parlour.web.Page page
@param parlour.classes.Task task
@param parlour.fill.cloze.Cloze cloze
@param parlour.fill.cloze.ClozeAttempt attempt
@template.layout(page = page, title = task.title(), width = "narrow", styles = "fill/sheet fill/cloze classes/classes", scripts = "fill/cloze", messages = "cloze", content = @`
    <div class="stack">
        <a href="/me">${page.say("classes.back")}</a>
        <%-- The sheet has its own title, which is usually the task's too. --%>
        <h1 dir="auto">${task.title().equalsIgnoreCase(cloze.template().title()) ? page.say("cloze.untitled") : task.title()}</h1>
        @if(!task.instructions().isEmpty())
            <p class="keep-lines" dir="auto">${task.instructions()}</p>
        @endif
        <form method="post" action="/me/tasks/${task.id()}/cloze" autocomplete="off" data-keep="gaps">
            @template.csrf(page = page)
            @template.once()
            $unsafe{parlour.fill.page.ClozeHtml.task(cloze, attempt, page.language())}
        </form>
        <p class="hint">${page.say("cloze.teacher-sees")}</p>
    </div>
`)
