@import java.util.List
@import parlour.story.play.EndingsFound
@import parlour.web.Links
@param parlour.web.Page page
@param List<parlour.library.ShelvedStory> stories
@param String query
@param List<String> tags
@param java.util.Map<String, EndingsFound> found
@template.layout(page = page, title = page.say("stories.title"), styles = "stories/stories", content = @`
  <div class="spread shelf-heading">
    <h1>${page.say("stories.title")}</h1>
    <a class="button quiet" href="/workshop">${page.say("stories.write")}</a>
  </div>
  <p class="lead">${page.say("stories.lead")}</p>

  <form class="search" role="search" action="/stories">
    <label class="visually-hidden" for="q">${page.say("stories.search-label")}</label>
    <input id="q" name="q" type="search" value="${query}" placeholder="${page.say("stories.search-example")}">
    <button>${page.say("stories.search")}</button>
  </form>
  <div class="sideways">
    <ul class="chips" aria-label="${page.say("stories.tags")}">
      @if(!query.isEmpty())<li class="current"><a class="chip" href="/stories">${page.say("stories.all")}</a></li>@endif
      @for(String tag : tags.subList(0, Math.min(tags.size(), 30)))
        <li class="${tag.equalsIgnoreCase(query) ? "current" : null}"><a class="chip" href="${Links.of("/stories", "q", tag)}" aria-current="${tag.equalsIgnoreCase(query) ? "true" : null}">${tag}</a></li>
      @endfor
    </ul>
  </div>

  @if(stories.isEmpty())
    <p class="notice">${page.say("stories.none")}</p>
  @else
    <ul class="cards story-shelf">
      @for(var story : stories)
        @template.stories.card(page = page, story = story, found = java.util.Optional.ofNullable(found.get(story.name())))
      @endfor
    </ul>
  @endif
`)
