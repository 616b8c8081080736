<%-- Classmates' work that a pupil may play. --%>
@param parlour.web.Page page
@param parlour.classes.ClassRoll roll
@param java.util.List<parlour.app.classes.PupilHome.Shown> shown
@param String folder
<ul class="cards">
    @for(var each : shown)
        <li class="card tile">
            <h3><a href="/me/${folder}/${each.work().id()}">@template.classes.pupil.title(page = page, title = each.title())</a></h3>
            <p class="hint">${page.say("classes.by", roll.label(each.work().pupil()))}</p>
        </li>
    @endfor
</ul>
