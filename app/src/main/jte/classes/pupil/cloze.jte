@param parlour.web.Page page
@param parlour.classes.Task task
@param String exercise
@template.layout(page = page, title = task.title(), width = "narrow", styles = "fill/sheet fill/cloze classes/classes", scripts = "fill/cloze", messages = "cloze", content = @`
    <div class="stack">
        <a href="/me">${page.say("classes.back")}</a>
        <h1 dir="auto">${task.title()}</h1>
        @if(!task.instructions().isEmpty())
            <p class="keep-lines" dir="auto">${task.instructions()}</p>
        @endif
        <form method="post" action="/me/tasks/${task.id()}/cloze" autocomplete="off" data-keep="gaps">
            @template.csrf(page = page)
            @template.once()
            $unsafe{exercise}
        </form>
        <p class="hint">${page.say("cloze.teacher-sees")}</p>
    </div>
`)
