@import java.util.List
@import parlour.story.play.Ending
@import parlour.web.Links
@param parlour.web.Page page
@param List<parlour.library.StoryEntry> stories
@param String query
@param List<String> tags
@param java.util.Map<String, List<Ending>> found
@template.layout(page = page, title = "Stories", styles = "stories/stories", content = @`
  <div class="spread shelf-heading">
    <h1>Stories</h1>
    <a class="button quiet" href="/workshop">Write your own</a>
  </div>
  <p class="lead">You choose what happens next. Pick a story, and see how many endings you can find.</p>

  <form class="search" role="search" action="/stories">
    <label class="visually-hidden" for="q">Tags to look for</label>
    <input id="q" name="q" type="search" value="${query}" placeholder="puzzle -funny">
    <button>Search</button>
  </form>
  <ul class="chips" aria-label="Tags">
    @if(!query.isEmpty())<li><a class="chip" href="/stories">All stories</a></li>@endif
    @for(String tag : tags.subList(0, Math.min(tags.size(), 30)))
      <li><a class="chip" href="${Links.of("/stories", "q", tag)}" aria-current="${tag.equalsIgnoreCase(query) ? "true" : null}">${tag}</a></li>
    @endfor
  </ul>

  @if(stories.isEmpty())
    <p class="notice">Sorry, no stories match your criteria. Try one of the tags above.</p>
  @else
    <ul class="cards story-shelf">
      @for(var story : stories)
        @template.stories.card(page = page, story = story, found = java.util.Optional.ofNullable(found.get(story.name())))
      @endfor
    </ul>
  @endif
`)
