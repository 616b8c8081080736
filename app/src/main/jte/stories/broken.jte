@param parlour.web.Page page
@param parlour.library.StoryEntry story
@template.layout(page = page, title = story.title(), styles = "stories/stories", width = "narrow", content = @`
  <h1>${story.title()}</h1>
  <p class="lead">This story cannot be played until it is mended. Saved games are safe meanwhile.</p>
  <p class="story-problem">${story.problem().orElse("")}</p>
  <p class="row">
    @if(story.files().isPresent())
      <a class="button" href="${parlour.web.Links.of("/workshop", "from", story.name())}">Open it in the workshop</a>
    @endif
    <a class="button quiet" href="/stories">Choose another story</a>
  </p>
`)
