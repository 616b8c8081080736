<%-- Comments and their answers, with the buttons that this viewer has. classes/notes.js sends the forms in place. --%>
@import parlour.classes.Conversation
@import parlour.classes.WorkComment
@import parlour.web.classes.Ago
@import parlour.web.classes.Viewpoint.Role
@param parlour.web.Page page
@param parlour.web.classes.Viewpoint view
@param java.util.List<Conversation> conversations
@param boolean listed = false
!{String from = listed ? "?listed" : "";}
@for(Conversation conversation : conversations)
    !{WorkComment first = conversation.first();}
    <div class="conversation ${first.done() ? "ticked" : ""}" id="comment-${first.id()}">
        @if(!first.anchor().isWhole())
            <p class="hint ${first.anchor().lost() ? "" : "on-scene"}">${first.anchor().lost() ? page.say("classes.comment.onLost", first.anchor().title()) : page.say("classes.comment.on", first.anchor().title())}</p>
        @endif
        @for(WorkComment comment : conversation.comments())
            <div class="said ${comment.isFirst() ? "" : "answer"}" id="said-${comment.id()}">
                <p><b><bdi>${view.authorOf(comment, page.language())}</bdi></b> <span class="hint">${Ago.of(comment.madeAt(), view.now()).in(page.language())}</span>
                    @if(comment.held())<span class="badge warnings">${view.role() == Role.TEACHER ? "Waiting for you" : page.say("classes.comment.held")}</span>@endif
                    @if(comment.isFirst() && first.done())<span class="badge good">${page.say("classes.comment.ticked")}</span>@endif
                </p>
                <p class="keep-lines" dir="auto">${comment.text()}</p>
                @if(view.role() == Role.TEACHER)
                    <form class="row" method="post" action="${view.address()}/comments/${comment.id()}/delete${from}" data-note>
                        @template.csrf(page = page)
                        @if(comment.held())
                            <button class="small" id="approve-${comment.id()}" formaction="${view.address()}/comments/${comment.id()}/approve${from}">Approve</button>
                        @endif
                        <button class="plain" id="delete-${comment.id()}" data-confirm="Delete this comment${comment.isFirst() && !conversation.answers().isEmpty() ? " and its answers" : ""} for good?">Delete</button>
                    </form>
                @endif
            </div>
        @endfor
        <div class="replying">
            @if(view.role() == Role.WRITER)
                <form id="tick-${first.id()}" method="post" action="${view.address()}/comments/${first.id()}/done" data-note>
                    @template.csrf(page = page)
                    <button class="quiet small" name="done" value="${first.done() ? "no" : "yes"}">${first.done() ? page.say("classes.comment.untick") : page.say("classes.comment.tick")}</button>
                </form>
            @endif
            <details>
                <summary>${page.say("classes.comment.answer")}</summary>
                <form class="stack" method="post" action="${view.address()}/comments/${first.id()}/answer${from}" data-note>
                    @template.csrf(page = page)
                    <textarea name="text" rows="2" required maxlength="${parlour.classes.Quotas.COMMENT_LENGTH}" aria-label="${page.say("classes.comment.yourAnswer")}"></textarea>
                    <button class="small">${page.say("classes.comment.send")}</button>
                </form>
            </details>
        </div>
    </div>
@endfor
