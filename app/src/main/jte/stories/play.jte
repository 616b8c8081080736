@import parlour.web.Links
@param parlour.web.Page page
@param parlour.web.stories.Screen screen
!{var story = screen.story();}
!{long pace = story.cover().pace().toMillis();}
!{boolean opening = screen.sitting().game().moves() == 0 && screen.remark().isEmpty();}
@template.layout(page = page, title = story.title(), styles = "stories/passage stories/player", scripts = "stories/player", width = "narrow", content = @`
  <div class="spread story-heading">
    <div>
      <h1>${story.title()}</h1>
      @if(!story.cover().author().isEmpty())<p class="hint">by ${story.cover().author()}</p>@endif
    </div>
    <nav class="looks" aria-label="Look">
      <a href="${screen.address()}?look=terminal" aria-current="${screen.book() ? null : "true"}">Terminal</a>
      <a href="${screen.address()}?look=book" aria-current="${screen.book() ? "true" : null}">Book</a>
    </nav>
  </div>

  <div id="game" class="game ${screen.book() ? "as-book" : "as-terminal"}" data-pace="${pace}" data-opening="${opening ? "true" : null}">
    <div id="log" role="log" aria-label="The story so far">
      @template.stories.log(screen = screen, turns = screen.turns())
    </div>
    <p id="hurry" class="hurry" hidden>Press a key or tap to hurry…</p>
    <div id="now" tabindex="-1">
      <p id="notice" class="game-notice" role="status">${screen.notice()}</p>
      <form method="post" action="${screen.address()}#now">
        @template.stories.turn(page = page, screen = screen)
        <div id="choices" aria-live="polite">@template.stories.choices(screen = screen)</div>
      </form>
      <form id="typing" class="typing" method="post" action="${screen.address()}#now" hidden="${screen.book() && !screen.wantsText()}">
        @template.stories.turn(page = page, screen = screen)
        <label class="visually-hidden" for="answer">Your answer</label>
        <input id="answer" name="answer" type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
               enterkeyhint="send" autofocus="${!opening && (!screen.book() || screen.wantsText())}">
        <button>Enter</button>
      </form>
    </div>
  </div>

  <form id="tools" class="row tools no-print" method="post" action="${screen.address()}#now">
    @template.stories.turn(page = page, screen = screen)
    <button class="quiet small" name="answer" value=":undo">Undo</button>
    <button class="quiet small" name="answer" value=":restart">Start again</button>
    <label class="needs-script" hidden="${pace == 0}"><input id="paced" type="checkbox" checked> Pause between lines</label>
  </form>

  <section id="endings" class="endings">@template.stories.endings(endings = screen.sitting().endings())</section>

  <p class="hint no-print">
    Your game is saved as you go.
    <a href="${screen.address()}/map">See the map</a> (it gives everything away),
    <a href="${Links.of("/workshop", "from", story.name())}">change this story in the workshop</a>
    or <a href="/stories">choose another</a>.
  </p>
`)
