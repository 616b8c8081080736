<%-- One scene of a story as it is written, with its comments beside it. --%>
@import parlour.story.markup.Prose
@import parlour.story.play.Ending
@import parlour.story.view.ProseHtml
@param parlour.web.Page page
@param parlour.web.classes.Viewpoint view
@param parlour.app.classes.Works.WorkCopy copy
@param parlour.story.files.StoryFiles files
@param parlour.classes.Readthrough text
@param parlour.story.outline.SceneOutline scene
@param java.util.List<parlour.classes.Conversation> conversations
@param String revision
!{String title = scene.name().isEmpty() ? "The beginning" : scene.title();}
<section class="scene" id="scene-${scene.name()}" data-name="${scene.name()}" data-file="${scene.span().file()}" data-from="${scene.span().line()}" tabindex="-1">
    <div class="card">
        <h3 dir="auto">${title}</h3>
        @for(var tag : scene.tags())
            @if(tag.isMedia())
                !{var file = files.findMedia(tag.value());}
                @for(var attachment : copy.manuscript().media())
                    @if(file.isPresent() && attachment.name().equals(file.get().name()))
                        @if(file.get().isPicture())
                            <img src="${view.addressOf(attachment.hash())}" alt="${attachment.name()}" loading="lazy">
                        @else
                            <audio controls preload="none" src="${view.addressOf(attachment.hash())}" aria-label="${attachment.name()}"></audio>
                        @endif
                    @endif
                @endfor
            @endif
        @endfor
        @for(String line : scene.prose())
            <p dir="auto">$unsafe{ProseHtml.inline(Prose.of(line))}</p>
        @endfor
        <ul class="ways">
            @for(var choice : scene.choices())
                <li><bdi>$unsafe{ProseHtml.inline(Prose.of(choice.text()))}</bdi>@for(var target : text.find(choice.target(), scene).stream().toList()) <span aria-hidden="true">→</span> <a href="#scene-${target.name()}"><bdi>${target.title()}</bdi></a>@endfor</li>
            @endfor
            @if(scene.choices().isEmpty())
                @for(var target : scene.diverts().stream().flatMap(divert -> text.find(divert.name(), scene).stream()).distinct().toList())
                    <li>Goes on to <a href="#scene-${target.name()}"><bdi>${target.title()}</bdi></a></li>
                @endfor
            @endif
            @for(var tag : scene.tags())
                @if(tag.name().equals("ending"))<li><span class="badge">${Ending.parse(tag.value()).closingLine().toString()}</span></li>@endif
            @endfor
        </ul>
        <details class="no-print">
            <summary>The ink</summary>
            <pre>${scene.span().in(files.texts().getOrDefault(scene.span().file(), "")).strip()}</pre>
        </details>
    </div>
    @if(!scene.name().isEmpty())
        <div>
            <div data-notes data-scene="${scene.name()}">@template.classes.conversations(page = page, view = view, conversations = conversations.stream().filter(each -> each.first().anchor().place().equals(scene.name())).toList())</div>
            <details class="no-print">
                <summary>Comment on this scene</summary>
                @template.classes.teacher.commentForm(page = page, view = view, scene = scene.name(), label = "Comment on " + title, revision = revision)
            </details>
        </div>
    @endif
</section>
