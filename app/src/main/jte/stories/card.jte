@import parlour.library.ShelvedStory
@import parlour.story.play.EndingsFound
@import parlour.story.view.CardHtml
@import parlour.web.stories.ServedMedia
@param parlour.web.Page page
@param ShelvedStory story
@param java.util.Optional<EndingsFound> found
!{String address = parlour.web.stories.StoryRoutes.addressOf(story);}
<li class="card">
  @if(story instanceof ShelvedStory.Broken broken)
    <h2><a href="${address}">${story.title()}</a></h2>
    <p class="hint">${page.say("stories.broken")}</p>
    <p class="story-problem">${broken.firstProblem()}</p>
  @elseif(story instanceof ShelvedStory.Playable playable)
    $unsafe{new CardHtml(story.cover(), story.title(), story.cover().author(), playable.story().minutes(), ServedMedia.of(playable)).of(address, page.language())}
    @if(found.isPresent())<p>${found.get().tally().in(page.language())}</p>@endif
    <p class="row story-actions">
      <a class="button" href="${address}">${found.isPresent() ? page.say("player.resume") : page.say("player.play")}<span class="visually-hidden">: ${story.title()}</span></a>
      <a class="button quiet" href="${address}/map" aria-label="${page.say("stories.map-of", story.title())}">${page.say("stories.map")}</a>
      <a class="button quiet" href="${address}/download" aria-label="${page.say("stories.download-of", story.title())}">${page.say("stories.download")}</a>
    </p>
  @endif
  @if(page.isHost() && !story.bundled())
    <details lang="en">
      <summary>Delete<span class="visually-hidden"> ${story.title()}</span>…</summary>
      <form method="post" action="${address}/delete">
        @template.csrf(page = page)
        <p class="hint">This deletes its files from the library, and everyone's saved games of it.</p>
        <button class="danger small">Delete for good</button>
      </form>
    </details>
  @endif
</li>
