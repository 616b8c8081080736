@import parlour.web.Links
@param parlour.web.Page page
@param parlour.web.classes.TeacherFrame frame
@param parlour.app.classes.Overview overview
@param java.util.List<parlour.classes.Task> tasks
@param String task
@param parlour.app.classes.Overview.Order order
@param parlour.web.Network network
@template.classes.teacher.frame(page = page, frame = frame, tab = "", title = "Class", scripts = "classes/live", content = @`
    <h1 class="visually-hidden">${frame.group().name()}</h1>
    <div class="stack">
        @if(!network.isOpen())
            <div class="notice spread">
                <span>Only this computer can reach Parlour, so pupils cannot sign in yet.</span>
                @if(page.isHost())@template.networkSwitch(page = page, network = network)@endif
            </div>
        @endif
        @if(page.isHost())@template.host.moved(page = page, network = network, next = frame.address())@endif
        @if(task.isEmpty() && overview.works().isEmpty())
            <ol class="cards steps">
                <li class="card stack">
                    <h2>Hand out the cards</h2>
                    <p>Each has a pupil’s name and the code that opens their work on any device.</p>
                    <a class="button" href="${frame.address()}/${frame.roll().pupils().isEmpty() ? "pupils" : "cards"}">${frame.roll().pupils().isEmpty() ? "Add pupils" : "Print the cards"}</a>
                </li>
                <li class="card stack">
                    <h2>Set a task</h2>
                    <p>Give instructions, and a story to start from if you like. Or let them just write.</p>
                    <a class="button quiet" href="${frame.address()}/tasks">Set a task</a>
                </li>
                <li class="card stack">
                    <h2>Keep the teacher’s link</h2>
                    <p>It opens this class, and no other, in any browser. Keep it somewhere safe, or send it to whoever teaches them.</p>
                    <a class="button quiet" href="${frame.address()}/settings">Show the link</a>
                </li>
            </ol>
        @endif
        @template.classes.teacher.filters(address = frame.address(), latest = "Latest work", tasks = tasks, task = task)
        @if(tasks.stream().anyMatch(each -> each.id().equals(task) && each.kind() == parlour.classes.Work.Kind.CLOZE))
            <p><a href="${frame.address()}/tasks/${task}/gaps">Scores, and the gaps most missed</a></p>
        @endif
        @template.classes.teacher.standings(page = page, frame = frame, overview = overview, task = task, order = order)
    </div>
`)
