<%-- A pupil's own pieces of work. --%>
@import parlour.classes.Work
@param parlour.web.Page page
@param parlour.app.classes.PupilHome home
@param java.util.List<Work> works
<ul class="cards">
    @for(Work work : works)
        <li class="card tile">
            <h3><a href="${work.kind() == Work.Kind.STORY && !work.binned() ? "/workshop?story=" : "/me/works/"}${work.key()}">@template.classes.pupil.title(page = page, title = work.title())</a></h3>
            <p class="opening" dir="auto">${work.opening()}</p>
            <p class="chips">
                <span class="hint">${parlour.web.classes.Ago.of(work.changedAt(), home.now()).in(page.language())}</span>
                @if(work.isHandedIn())<span class="badge good">${page.say("classes.handIn.done")}</span>@endif
                @if(work.shelved() > 0)<span class="badge">${page.say("classes.shelf.on")}</span>@endif
            </p>
        </li>
    @endfor
</ul>
