@import java.util.List
@import parlour.classes.Quotas
@import parlour.classes.Work
@param parlour.web.Page page
@param parlour.web.classes.TeacherFrame frame
@param List<parlour.classes.Task> tasks
@param List<Work> works
@param List<parlour.library.ShelvedStory> stories
@param List<parlour.library.ShelvedTemplate> templates
@template.classes.teacher.frame(page = page, frame = frame, tab = "/tasks", title = "Tasks", content = @`
    <div class="columns even">
        <form class="card stack" method="post" action="${frame.address()}/tasks" enctype="multipart/form-data" data-keep="new-task">
            <h1>Set a task</h1>
            @template.csrf(page = page)
            @template.once()
            <div class="field">
                <label for="title">Title</label>
                <input id="title" name="title" required maxlength="${Quotas.TITLE_LENGTH}" placeholder="The haunted school">
            </div>
            <div class="field">
                <label for="instructions">Instructions</label>
                <textarea id="instructions" name="instructions" rows="5" maxlength="${Quotas.INSTRUCTIONS_LENGTH}" placeholder="Write at least five scenes and two endings."></textarea>
            </div>
            <div class="field">
                <label for="starter">Pupils start from</label>
                <select id="starter" name="starter">
                    <option value="story">A new story</option>
                    <option value="fill">A fill-in that they make themselves</option>
                    <optgroup label="Their own copy of a story">
                        @for(var story : stories)<option value="story:${story.name()}">${story.title()}</option>@endfor
                    </optgroup>
                    <optgroup label="A fill-in to give words for">
                        @for(var each : templates)@if(!each.template().isCloze())<option value="fill:${each.name()}">${each.template().title()}</option>@endif@endfor
                    </optgroup>
                    @if(templates.stream().anyMatch(each -> each.template().isCloze()))
                        <optgroup label="A cloze from the library, where anyone can see its answers">
                            @for(var each : templates)@if(each.template().isCloze())<option value="fill:${each.name()}">${each.template().title()}</option>@endif@endfor
                        </optgroup>
                    @endif
                </select>
                <span class="hint">For a cloze that marks itself, <a href="/fill/make">paste a text here</a> and press “Set as a task”.</span>
            </div>
            <div class="field">
                <label for="file">Or from a story of your own</label>
                <input id="file" type="file" name="file" aria-describedby="file-hint">
                <span id="file-hint" class="hint">Write it in the <a href="/workshop" target="_blank">workshop</a>, download it, and choose that file here.</span>
            </div>
            <button class="big">Set the task</button>
        </form>
        <section class="stack" aria-label="Tasks that you have set">
            @for(var task : tasks)
                !{String here = frame.address() + "/tasks/" + task.id();}
                !{List<Work> theirs = works.stream().filter(work -> work.task().equals(task.id()) && (!work.binned() || work.isHandedIn())).toList();}
                <article class="card stack">
                    <div class="spread">
                        <h2><a href="${frame.address()}?task=${task.id()}"><bdi>${task.title()}</bdi></a></h2>
                        @if(task.closed())<span class="badge">Put away</span>@endif
                    </div>
                    <p class="keep-lines" dir="auto">${task.instructions()}</p>
                    <p class="hint">Set ${parlour.web.classes.Ago.of(task.setAt(), frame.now()).toString()}. Of ${frame.roll().pupils().size()}, ${theirs.stream().map(Work::pupil).distinct().count()} started and ${theirs.stream().filter(Work::isHandedIn).map(Work::pupil).distinct().count()} handed in.</p>
                    @if(task.kind() == Work.Kind.CLOZE)
                        <a href="${here}/gaps">Scores, and the gaps most missed</a>
                    @endif
                    <details>
                        <summary>Change the wording</summary>
                        <form class="stack" method="post" action="${here}">
                            @template.csrf(page = page)
                            <input name="title" value="${task.title()}" required maxlength="${Quotas.TITLE_LENGTH}" aria-label="Title">
                            <textarea name="instructions" rows="5" maxlength="${Quotas.INSTRUCTIONS_LENGTH}" aria-label="Instructions">${task.instructions()}</textarea>
                            <button class="small">Save</button>
                        </form>
                    </details>
                    <form class="row" method="post" action="${here}/closed">
                        @template.csrf(page = page)
                        @template.once()
                        <button class="quiet small" name="closed" value="${task.closed() ? "no" : "yes"}">${task.closed() ? "Show it to pupils again" : "Put it away"}</button>
                        <button class="plain" formaction="${here}/delete" data-confirm="Delete this task? The work that pupils did for it stays.">Delete</button>
                    </form>
                </article>
            @endfor
        </section>
    </div>
`)
