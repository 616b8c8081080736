@import parlour.story.view.PlayerHtml.Look
@import parlour.web.Links
@param parlour.web.Page page
@param parlour.library.ShelvedStory.Playable story
@param Look look
@param String player
!{String address = parlour.web.stories.StoryRoutes.addressOf(story);}
!{String language = story.cover().language();}
@template.layout(page = page, title = story.title(), styles = "stories/passage stories/player", scripts = "stories/served", width = "narrow", content = @`
  <div class="spread story-heading">
    <div>
      <h1 lang="${language.isEmpty() ? null : language}">${story.title()}</h1>
      @if(!story.cover().author().isEmpty())<p class="hint">${page.say("player.by", story.cover().author())}</p>@endif
    </div>
    <nav class="looks no-print" aria-label="${page.say("stories.look")}">
      <a href="${address}?look=book" aria-current="${look == Look.BOOK ? "true" : null}">${page.say("stories.book")}</a>
      <a href="${address}?look=terminal" aria-current="${look == Look.BOOK ? null : "true"}">${page.say("stories.terminal")}</a>
    </nav>
  </div>

  $unsafe{player}

  <p class="hint no-print">${page.say("player.saved")}</p>
  <p class="row story-download no-print">
    <a class="button quiet" href="${address}/download">${page.say("stories.download")}</a>
    <span class="hint">${page.say("stories.download-hint")} <a href="${address}/download?as=zip">${page.say("stories.download-zip")}</a></span>
  </p>
  @if(parlour.story.book.Gamebook.needsTyping(story.story()))
    <p class="hint no-print">${page.say("stories.no-book-typed")}</p>
  @else
    !{gg.jte.Content offer = @`
      <p class="row story-download no-print">
        <a class="button quiet" href="${address}/download?as=pdf">${page.say("stories.download-book")}</a>
        <span class="hint">${page.say("stories.download-book-hint")}</span>
      </p>
    `;}
    <%-- The script shows one of these once it knows whether the story fits a book. --%>
    <p class="hint no-print" id="no-book" hidden>${page.say("stories.no-book-large")}</p>
    <div id="book" hidden>${offer}</div>
    <noscript>${offer}</noscript>
  @endif
  <ul class="story-links hint no-print">
    <li><a href="/stories">${page.say("player.shelf")}</a></li>
    <li><a href="${address}/map">${page.say("stories.see-map")}</a></li>
    @if(story.hasInk())<li><a href="${Links.of("/workshop", "from", story.name())}">${page.say("stories.change")}</a></li>@endif
  </ul>
`)
