<%-- Saving to the library for the host, and for anyone with no room to hand in to, why they cannot and what they can do. --%>
@param parlour.web.Page page
@param boolean inRoom
@if(page.isHost())
  @template.workshop.dialog(language = page.language(), id = "sharing", title = page.say("drafts.to-library"), content = @`
    <form class="stack">
      <p class="hint">${page.say("drafts.everyone-can-play")}</p>
      <div class="field">
        <label for="library-title">${page.say("drafts.story-title")}</label>
        <input id="library-title" required pattern=".*\S.*" maxlength="60" autocomplete="off">
      </div>
      <div class="field">
        <label for="library-author">${page.say("drafts.story-author")}</label>
        <input id="library-author" maxlength="120" autocomplete="off">
      </div>
      <p class="notice problems" hidden></p>
      <div class="row">
        <button type="button" id="update" hidden></button>
        <button id="save-anew"></button>
        <button type="button" class="danger" id="replace" hidden>${page.say("drafts.replace")}</button>
      </div>
    </form>
  `)
@elseif(!inRoom)
  @template.workshop.dialog(language = page.language(), id = "sharing", title = page.say("drafts.share"), content = @`
    <p>${page.member().isPresent() ? page.say("drafts.with-the-class") : page.say("drafts.only-the-host")}</p>
    <div class="row">
      <button type="button" data-downloads>@template.workshop.icon("download")${page.say("drafts.download")}</button>
      <a class="button quiet" href="/join">${page.say("drafts.join-a-room")}</a>
      @if(page.member().isEmpty())<a href="/host">${page.say("drafts.i-am-the-host")}</a>@endif
    </div>
  `)
@endif
