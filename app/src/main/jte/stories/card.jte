@import parlour.story.play.EndingsFound
@param parlour.web.Page page
@param parlour.library.StoryEntry story
@param java.util.Optional<java.util.List<parlour.story.play.Ending>> found
!{String address = parlour.web.stories.StoryRoutes.addressOf(story);}
<li class="card">
  <h2><a href="${address}">${story.title()}</a></h2>
  @if(story.problem().isPresent())
    <p class="hint">This story cannot be played until it is mended.</p>
    <p class="story-problem">${story.firstProblem()}</p>
  @else
    @if(!story.cover().author().isEmpty())<p class="hint">by ${story.cover().author()}</p>@endif
    @if(!story.cover().tags().isEmpty())<p class="story-tags">${String.join(" · ", story.cover().tags())}</p>@endif
    @if(found.isPresent())<p>Endings found: ${new EndingsFound(story.story(), found.get()).tally()}</p>@endif
    <p class="row story-actions">
      <a class="button" href="${address}">${found.isPresent() ? "Carry on" : "Play"}<span class="visually-hidden">: ${story.title()}</span></a>
      <a class="button quiet" href="${address}/map">Map<span class="visually-hidden"> of ${story.title()}</span></a>
    </p>
  @endif
  @if(page.isHost() && !story.bundled())
    <details>
      <summary>Delete<span class="visually-hidden"> ${story.title()}</span>…</summary>
      <form method="post" action="${address}/delete">
        @template.csrf(page = page)
        <p class="hint">This deletes its files from the library, and everyone's saved games of it.</p>
        <button class="danger small">Delete for good</button>
      </form>
    </details>
  @endif
</li>
