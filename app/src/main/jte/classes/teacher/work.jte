@import java.util.List
@import java.util.Optional
@import parlour.classes.Work
@import parlour.web.classes.Ago
@param parlour.web.Page page
@param parlour.web.classes.TeacherFrame frame
@param parlour.web.classes.Viewpoint view
@param parlour.app.classes.Works.WorkCopy copy
@param Optional<parlour.classes.Task> task
@param List<Work> pile
@param List<parlour.classes.WorkRevision> history
@param parlour.story.files.StoryFiles files
@param Optional<parlour.classes.Readthrough> text
@param List<parlour.classes.Conversation> conversations
!{Work work = view.work();}
!{String title = work.title().isBlank() ? "No title yet" : work.title();}
!{String revision = copy.revision() < work.revision() ? "?revision=" + copy.revision() : "";}
!{int place = pile.stream().map(Work::pupil).toList().indexOf(work.pupil());}
@template.classes.teacher.frame(page = page, frame = frame, tab = "", title = title, styles = "stories/passage stories/player map/map fill/sheet fill/cloze", scripts = "classes/commented" + (text.isPresent() ? " classes/marking" : ""), messages = "classes", content = @`
    <div class="stack marking" data-comments="${view.address()}/comments${revision}">
        <div class="spread">
            <div>
                <h1><bdi>${title}</bdi></h1>
                <p class="chips">
                    <span>by <a href="${frame.address()}/pupils/${work.pupil()}"><bdi>${view.writer()}</bdi></a>@if(task.isPresent()), for <a href="${frame.address()}?task=${task.get().id()}"><bdi>${task.get().title()}</bdi></a>@endif, edited ${Ago.of(work.changedAt(), frame.now()).toString()}</span>
                    @if(work.isHandedIn())<span class="badge good">Handed in</span>@endif
                    @if(work.shelved() > 0)<span class="badge">On the shelf</span>@endif
                    @if(work.binned())<span class="badge">In their bin</span>@endif
                </p>
            </div>
            <nav class="row no-print" aria-label="Other pupils">
                @if(place > 0)<a class="button quiet small" rel="prev" href="${frame.addressOf(pile.get(place - 1))}">← <bdi>${frame.roll().label(pile.get(place - 1).pupil())}</bdi></a>@endif
                @if(place + 1 < pile.size())<a class="button quiet small" rel="next" href="${frame.addressOf(pile.get(place + 1))}"><bdi>${frame.roll().label(pile.get(place + 1).pupil())}</bdi> →</a>@endif
            </nav>
        </div>
        @if(!revision.isEmpty())
            <p class="notice">This is ${copy.revision() == work.handedIn() ? "the version that was handed in" : "an earlier version"}. <a href="${view.address()}">See it as it is now</a></p>
        @elseif(work.isHandedIn() && work.handedIn() != work.revision())
            <p class="notice">It has changed since it was handed in. <a href="${view.address()}?revision=${work.handedIn()}">See what was handed in</a></p>
        @endif
        <form class="row no-print" method="post" action="${view.address()}/room${revision}" data-once>
            @template.csrf(page = page)
            @template.once()
            @if(work.shelved() != copy.revision() && work.kind() != Work.Kind.CLOZE)
                <button class="quiet small" formaction="${view.address()}/shelve?revision=${copy.revision()}">${work.shelved() > 0 ? "Put this version on the shelf" : "Put on the shelf"}</button>
            @endif
            @if(work.shelved() > 0)<button class="quiet small" formaction="${view.address()}/unshelve">Take off the shelf</button>@endif
            @if(work.kind() != Work.Kind.CLOZE)
                <button class="quiet small">Play it in a room</button>
            @elseif(task.isPresent())
                <a class="button quiet small" href="${frame.address()}/tasks/${task.get().id()}/gaps">The text, and everyone’s scores</a>
            @endif
            @if(work.isHandedIn())<button class="quiet small" formaction="${view.address()}/hand-back">Hand it back</button>@endif
        </form>
        @if(text.isPresent())
            <div id="report" class="no-print needs-script" role="status" data-address="${view.address()}/check${revision}"><p class="hint">Checking…</p></div>
            <div id="side-by-side" class="columns even no-print needs-script">
                <section aria-label="Play it, privately">
                    <div id="play" data-story="${view.playable(copy)}"></div>
                    <p class="hint">Only you see this game. <button type="button" class="plain" id="comment-here" hidden></button></p>
                </section>
                <section aria-label="Its map">@template.map.viewer(language = page.language(), picture = @``, tools = @`<span class="hint">Choose a box to read its scene.</span>`)</section>
            </div>
        @endif
        <section class="scene whole">
            <div class="stack">
                @if(work.kind() == Work.Kind.CLOZE)@template.classes.clozeWork(page = page, cloze = parlour.classes.ClozeWork.in(copy.manuscript()))@endif
                @if(work.kind() == Work.Kind.FILL)@template.classes.fillIn(page = page, fillIn = parlour.classes.FillInWork.in(copy.manuscript()))@endif
                <h2>Comment on the whole piece</h2>
                <div class="no-print">@template.classes.teacher.commentForm(page = page, view = view, scene = "", label = "Comment on the whole piece", revision = revision)</div>
            </div>
            <div data-other-notes>@template.classes.conversations(page = page, view = view, conversations = conversations.stream().filter(each -> each.first().anchor().place().isEmpty()).toList())</div>
        </section>
        @if(text.isPresent())
            <div>
                <h2>Read it through</h2>
                <p class="hint">Every scene, as it is written. <bdi>${view.writer()}</bdi> sees a comment on a scene on that scene’s card.</p>
            </div>
            @for(var scene : text.get().scenes())
                @template.classes.teacher.scene(page = page, view = view, copy = copy, files = files, text = text.get(), scene = scene, conversations = conversations, revision = revision)
            @endfor
        @endif
        <details class="aside no-print">
            <summary>History, and deleting</summary>
            <ul class="chips">
                @for(var each : history)
                    <li><a class="chip" href="${view.address()}?revision=${each.number()}" aria-current="${each.number() == copy.revision() ? "true" : null}">${Ago.of(each.savedAt(), frame.now()).toString()}${each.number() == work.handedIn() ? ", handed in" : ""}</a></li>
                @endfor
            </ul>
            <form method="post" action="${view.address()}/delete" data-confirm="Delete this work for good, with its history and comments? ${view.writer()} cannot bring it back.">
                @template.csrf(page = page)
                @template.once()
                <button class="danger small">Delete this work for good</button>
            </form>
        </details>
    </div>
`)
