<%-- A classmate's work, from the shelf or for review. --%>
@import parlour.classes.Work
@param parlour.web.Page page
@param parlour.web.classes.Viewpoint view
@param parlour.app.classes.Works.WorkCopy copy
@param java.util.List<parlour.classes.Conversation> conversations
!{boolean story = view.work().kind() == Work.Kind.STORY;}
!{boolean reviewing = view.role() == parlour.web.classes.Viewpoint.Role.REVIEWER;}
!{String title = copy.title();}
@template.layout(page = page, title = title.isBlank() ? page.say("classes.untitled") : title, width = "narrow", styles = "stories/passage stories/player fill/sheet classes/classes classes/notes", scripts = (reviewing ? "classes/commented " : "") + (story ? "classes/reading" : ""), messages = "classes", content = @`
    <div class="stack">
        <a href="/me">${page.say("classes.back")}</a>
        <h1>@template.classes.pupil.title(page = page, title = title)</h1>
        <p class="lead">${page.say("classes.by", view.writer())}</p>
        @if(story)
            <noscript><p class="notice">${page.say("classes.needsScripts")}</p></noscript>
            <div id="play" data-story="${view.playable(copy)}"></div>
        @else
            @template.classes.fillIn(page = page, fillIn = parlour.classes.FillInWork.in(copy.manuscript()))
        @endif
        @if(reviewing)
            <section class="stack" data-comments="${view.address()}/comments">
                <form class="card stack" method="post" action="${view.address()}/comments" data-note data-keep="review">
                    @template.csrf(page = page)
                    <div class="field">
                        <label for="text">${page.say("classes.review.ask")}</label>
                        <span id="text-hint" class="hint">${page.say("classes.review.hint")}</span>
                        <textarea id="text" name="text" rows="4" required maxlength="${parlour.classes.Quotas.COMMENT_LENGTH}" aria-describedby="text-hint"></textarea>
                    </div>
                    <button>${page.say("classes.comment.send")}</button>
                </form>
                <div data-other-notes>@template.classes.conversations(page = page, view = view, conversations = conversations)</div>
            </section>
        @endif
    </div>
`)
