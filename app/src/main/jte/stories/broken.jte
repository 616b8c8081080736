@param parlour.web.Page page
@param parlour.library.ShelvedStory.Broken story
@template.layout(page = page, title = story.title(), styles = "stories/stories", width = "narrow", content = @`
  <h1>${story.title()}</h1>
  <p class="lead">${page.say("stories.broken-page")}</p>
  <p class="story-problem">${story.problem()}</p>
  <p class="row">
    @if(story.hasInk())
      <a class="button" href="${parlour.web.Links.of("/workshop", "from", story.name())}">${page.say("stories.mend")}</a>
    @endif
    <a class="button quiet" href="/stories">${page.say("player.shelf")}</a>
  </p>
`)
