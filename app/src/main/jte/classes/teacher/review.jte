@import java.util.List
@import parlour.classes.Assessment.Grade
@import parlour.classes.Work
@param parlour.web.Page page
@param parlour.web.classes.TeacherFrame frame
@param List<parlour.classes.Task> tasks
@param String task
@param List<Work> offered
@param List<parlour.classes.PeerReview> reviews
@param java.util.Map<String, Work> works
@param List<parlour.classes.Conversation> conversations
@template.classes.teacher.frame(page = page, frame = frame, tab = "/review", title = "Peer review", scripts = "classes/live", content = @`
    <h1>Peer review</h1>
    <div class="columns even">
        @if(!reviews.isEmpty())
            @template.classes.teacher.dealt(page = page, frame = frame, reviews = reviews, works = works, conversations = conversations)
        @endif
        <form class="card stack" method="post" action="${frame.address()}/review" data-confirm="${reviews.isEmpty() ? null : "Replace the swap that is going on? Its comments stay."}">
            <h2>${reviews.isEmpty() ? "Swap stories" : "Swap again"}</h2>
            @template.csrf(page = page)
            @template.once()
            <p>Each pupil is given others’ stories, as they stand now, to play and comment on. They see no other work.</p>
            @template.classes.teacher.filters(address = frame.address() + "/review", latest = "Latest stories", tasks = tasks, task = task)
            @if(offered.size() < 2)
                <p class="notice">A swap needs stories from at least two pupils.</p>
            @else
                <fieldset>
                    <legend>Stories to swap</legend>
                    <p class="hint">Those that will not play, or whose language needs checking, start unticked. Their writers still get stories to read.</p>
                    <ul class="ticks">
                        @for(Work work : offered)
                            <li>
                                <label><input type="checkbox" name="work" value="${work.id()}" checked="${work.assessment().grade() != Grade.BROKEN && !work.assessment().flagged()}"><b><bdi>${frame.roll().label(work.pupil())}</bdi></b></label>
                                @template.classes.teacher.link(frame = frame, work = work)
                                @template.classes.teacher.verdict(work = work)
                            </li>
                        @endfor
                    </ul>
                </fieldset>
                <fieldset class="row">
                    <legend>Each pupil reads</legend>
                    <label><input type="radio" name="each" value="1" checked>one story</label>
                    <label><input type="radio" name="each" value="2">two stories</label>
                </fieldset>
                <label><input type="checkbox" name="hold" checked="${frame.group().holdsComments()}">Hold their comments until I approve them</label>
                <button class="big">Swap</button>
            @endif
        </form>
    </div>
`)
