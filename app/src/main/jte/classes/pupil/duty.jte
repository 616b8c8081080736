<%-- One task on a pupil's page, with the one button that they need next. --%>
@import parlour.classes.Work
@param parlour.web.Page page
@param parlour.app.classes.PupilHome.Duty duty
!{boolean handedIn = duty.isHandedIn();}
<li class="card stack duty ${handedIn ? "handed-in" : ""}">
    <div class="spread">
        <h3 dir="auto">${duty.task().title()}</h3>
        <span class="badge ${handedIn ? "good" : ""}">${handedIn ? page.say("classes.handIn.done") : duty.work().isPresent() ? page.say("classes.task.begun") : page.say("classes.task.new")}</span>
    </div>
    @if(!duty.task().instructions().isEmpty())
        <p class="keep-lines" dir="auto">${duty.task().instructions()}</p>
    @endif
    @if(duty.task().kind() == Work.Kind.STORY)
        <form method="post" action="/me/tasks/${duty.task().id()}/start">
            @template.csrf(page = page)
            @template.once()
            <button class="${handedIn ? "quiet" : "big"}">${handedIn ? page.say("classes.task.look") : duty.work().isPresent() ? page.say("classes.task.carryOn") : page.say("classes.task.start")}</button>
        </form>
    @elseif(duty.task().kind() == Work.Kind.CLOZE)
        <a class="button ${handedIn ? "quiet" : "big"}" href="/me/tasks/${duty.task().id()}/cloze">${duty.work().isPresent() ? page.say("classes.task.look") : page.say("classes.task.start")}</a>
    @elseif(duty.work().isPresent())
        <a class="button quiet" href="/me/works/${duty.work().get().key()}">${page.say("classes.task.look")}</a>
    @elseif(duty.template().isEmpty())
        <a class="button big" href="/fill/make">${page.say("classes.task.make")}</a>
        <p class="hint">${page.say("classes.task.makeHint")}</p>
    @else
        <form method="post" action="/fill">
            @template.csrf(page = page)
            <input type="hidden" name="source" value="${duty.template()}">
            <button class="big" name="do" value="again">${page.say("classes.task.start")}</button>
        </form>
    @endif
</li>
