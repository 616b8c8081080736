<%-- What stands above a pupil's work: its task, and handing it in. --%>
@import java.util.List
@import parlour.classes.Task
@param parlour.web.Page page
@param parlour.web.classes.Viewpoint view
@param List<Task> tasks
@param List<parlour.classes.Conversation> conversations
!{var work = view.work();}
!{var task = tasks.stream().filter(each -> each.id().equals(work.task())).findFirst();}
!{List<Task> open = tasks.stream().filter(each -> !each.closed() && each.kind() == work.kind()).toList();}
!{List<String> noted = conversations.stream().map(each -> each.first()).filter(each -> !each.done() && !each.anchor().place().isEmpty()).map(each -> each.anchor().title()).distinct().toList();}
<div class="brief" id="brief-${work.key()}">
    @if(task.isPresent())
        <details id="task">
            <summary>${page.say("classes.task.yours", task.get().title())}</summary>
            <p class="keep-lines" dir="auto">${task.get().instructions()}</p>
        </details>
    @endif
    <form id="hand-in" class="row" method="post" action="${view.address()}/hand-in" data-note data-once>
        @template.csrf(page = page)
        @if(task.isEmpty() && !open.isEmpty() && !work.isHandedIn())
            <select name="task" aria-label="${page.say("classes.handIn.for")}">
                @for(Task each : open)
                    <option value="${each.id()}">${each.title()}</option>
                @endfor
                <option value="">${page.say("classes.handIn.noTask")}</option>
            </select>
        @endif
        @if(!work.isHandedIn())
            <button id="hand-it-in" class="small">${page.say("classes.handIn")}</button>
        @else
            <span class="badge good" role="status">${page.say("classes.handIn.done")}</span>
            @if(work.handedIn() != work.revision())
                <span class="hint">${page.say("classes.handIn.changed")}</span>
                <button id="hand-it-in" class="small">${page.say("classes.handIn.again")}</button>
            @endif
            <button id="take-it-back" class="plain" formaction="${view.address()}/take-back">${page.say("classes.handIn.undo")}</button>
        @endif
    </form>
    @if(!noted.isEmpty())
        <p id="noted"><a href="${view.address()}">${page.say("classes.comments.onCards", String.join(", ", noted))}</a></p>
    @endif
</div>
