@import java.util.List
@import parlour.classes.WorkComment
@import parlour.web.classes.Viewpoint
@param parlour.web.Page page
@param parlour.web.classes.TeacherFrame frame
@param List<parlour.classes.Conversation> conversations
@param java.util.Map<String, parlour.classes.Work> works
@param int next
!{List<WorkComment> held = conversations.stream().flatMap(each -> each.comments().stream()).filter(WorkComment::held).toList();}
@template.classes.teacher.frame(page = page, frame = frame, tab = "/comments", title = "Comments", content = @`
    <div class="columns">
        <section class="stack">
            <div class="spread">
                <h1>Comments</h1>
                @if(held.size() > 1)
                    <form method="post" action="${frame.address()}/comments/approve">
                        @template.csrf(page = page)
                        @for(WorkComment comment : held)<input type="hidden" name="comment" value="${comment.id()}">@endfor
                        <button>Approve these ${held.size()}</button>
                    </form>
                @endif
            </div>
            @if(conversations.isEmpty())
                <p>There are none yet. Open a story from the class page to comment on it, or swap stories for peer review.</p>
            @endif
            @for(var conversation : conversations)
                !{var work = works.get(conversation.first().work());}
                @if(work != null)
                    <article>
                        <h2 class="about">@template.classes.teacher.link(frame = frame, work = work) by <bdi>${frame.roll().label(work.pupil())}</bdi></h2>
                        @template.classes.conversations(page = page, view = new Viewpoint(Viewpoint.Role.TEACHER, "", frame.group(), frame.roll(), work, frame.addressOf(work), frame.now()), conversations = List.of(conversation), listed = true)
                    </article>
                @endif
            @endfor
            @if(next > 0)<a class="button quiet" href="?from=${next}">Older comments</a>@endif
        </section>
        <form class="card stack" method="post" action="${frame.address()}/comments/hold">
            <h2>Between pupils</h2>
            @template.csrf(page = page)
            <p>${frame.group().holdsComments() ? "What one pupil writes to another waits here until you approve it." : "What one pupil writes to another reaches them at once. You can still read and delete it here."} The family filter always applies.</p>
            <button class="quiet" name="hold" value="${frame.group().holdsComments() ? "no" : "yes"}">${frame.group().holdsComments() ? "Let comments straight through" : "Hold comments for approval"}</button>
        </form>
    </div>
`)
