@import parlour.classes.Work
@param parlour.web.Page page
@param parlour.web.classes.Viewpoint view
@param parlour.app.classes.Works.WorkCopy copy
@param java.util.List<parlour.classes.Task> tasks
@param java.util.List<parlour.classes.Conversation> conversations
!{Work work = view.work();}
@template.layout(page = page, title = work.title().isBlank() ? page.say("classes.untitled") : work.title(), width = "narrow", styles = "fill/sheet fill/cloze classes/classes classes/notes", scripts = "classes/commented", messages = "classes", content = @`
    <div class="stack" data-comments="${view.address()}/comments">
        <a href="/me">${page.say("classes.back")}</a>
        <h1>@template.classes.pupil.title(page = page, title = work.title())</h1>
        @if(work.binned())
            <form class="notice row" method="post" action="${view.address()}/bin">
                @template.csrf(page = page)
                <span>${page.say("classes.bin.notice")}</span>
                <button class="small" name="binned" value="no">${page.say("classes.bin.back")}</button>
                <button class="danger small" formaction="${view.address()}/erase" data-confirm="${page.say("classes.bin.eraseQuestion")}">${page.say("classes.bin.erase")}</button>
            </form>
        @elseif(work.kind() != Work.Kind.CLOZE)
            <div data-brief>@template.classes.pupil.brief(page = page, view = view, tasks = tasks, conversations = java.util.List.of())</div>
        @endif
        @if(work.kind() == Work.Kind.FILL)
            @template.classes.fillIn(page = page, fillIn = parlour.classes.FillInWork.in(copy.manuscript()))
        @elseif(work.kind() == Work.Kind.CLOZE)
            @template.classes.clozeWork(page = page, cloze = parlour.classes.ClozeWork.in(copy.manuscript()))
        @elseif(!work.binned())
            <a class="button big" href="/workshop?story=${work.key()}">${page.say("classes.write")}</a>
        @endif
        <h2>${page.say("classes.comments.title")}</h2>
        <div data-other-notes>@template.classes.conversations(page = page, view = view, conversations = conversations)</div>
        <p class="hint no-notes" hidden="${!conversations.isEmpty()}">${page.say("classes.comments.none")}</p>
        @if(!work.binned() && work.kind() != Work.Kind.CLOZE)
            <form class="aside" method="post" action="${view.address()}/bin">
                @template.csrf(page = page)
                <button class="quiet small" name="binned" value="yes">${page.say("classes.bin.put")}</button>
            </form>
        @endif
    </div>
`)
