<%-- What the workshop asks and shows in front of the story. --%>
@param parlour.text.Language language
@param java.util.List<? extends parlour.library.ShelvedStory> stories
@template.workshop.dialog(language = language, id = "my-stories", title = language.say("drafts.title"), wide = true, content = @`
  <div class="row">
    <button type="button" id="new-story">@template.workshop.icon("add")${language.say("drafts.new")}</button>
    <button type="button" class="quiet" id="open">@template.workshop.icon("open")${language.say("drafts.open")}</button>
    <%-- With a list of endings to accept, an iPad will not let an .ink file be picked. --%>
    <input type="file" id="chosen-files" multiple hidden>
  </div>
  <p class="notice" id="where"></p>
  <div id="kept" class="stack" data-once hidden>
    <ul class="cards"></ul>
    <button type="button" class="quiet small" id="download-all">@template.workshop.icon("download")${language.say("drafts.download-all")}</button>
  </div>
  <div id="guests" class="stack" data-once hidden><h3>${language.say("drafts.guests")}</h3><ul class="cards"></ul></div>
  <details id="deleted" data-once hidden><summary>${language.say("drafts.deleted")}</summary><ul class="cards"></ul></details>
  <h3>${language.say("drafts.from-library")}</h3>
  <ul class="chips">
    @for(var story : stories)
      <li><button type="button" class="chip" data-library="${story.name()}">${story.title()}</button></li>
    @endfor
  </ul>
`)
@template.workshop.dialog(language = language, id = "history", title = language.say("history.title"), wide = true, content = @`
  <p class="empty" hidden>${language.say("history.none")}</p>
  <div class="looking">
    <p class="hint">${language.say("history.hint")}</p>
    <ul class="versions" aria-label="${language.say("history.versions")}"></ul>
    <div class="version" tabindex="0" role="group" aria-label="${language.say("history.version")}"></div>
  </div>
  <button type="button" id="restore">${language.say("history.restore")}</button>
  <div class="removed stack"><h3>${language.say("history.removed")}</h3><ul class="stack"></ul></div>
`)
@template.workshop.dialog(language = language, id = "conflict", title = language.say("history.two-versions"), wide = true, content = @`
  <p class="lead"></p>
  <div class="cards">
    <div id="mine" class="card stack"><h3>${language.say("history.mine")}</h3><pre></pre><button type="button">${language.say("history.use-mine")}</button></div>
    <div id="theirs" class="card stack"><h3>${language.say("history.theirs")}</h3><pre></pre><button type="button">${language.say("history.use-theirs")}</button></div>
  </div>
  <button type="button" class="quiet" data-closes>${language.say("history.keep-both")}</button>
`)
@template.workshop.dialog(language = language, id = "downloads", title = language.say("drafts.download"), content = @`
  <button type="button" class="quiet way" id="download-story">
    @template.workshop.icon("ink")
    <span>${language.say("drafts.to-edit")} <small>${language.say("drafts.to-edit.hint")}</small></span>
  </button>
  <button type="button" class="quiet way" id="download-page">
    @template.workshop.icon("play")
    <span>${language.say("drafts.to-play")} <small>${language.say("drafts.to-play.hint")}</small></span>
  </button>
`)
@template.workshop.dialog(language = language, id = "adding", title = language.say("media.add"), content = @`
  <div class="row">
    <button type="button" class="quiet" id="choose-medium">@template.workshop.icon("open")${language.say("media.choose")}</button>
    <button type="button" class="quiet" id="photograph">@template.workshop.icon("camera")${language.say("media.photograph")}</button>
    <input type="file" id="chosen-medium" hidden>
    <input type="file" id="photographed" accept="image/*" capture="environment" hidden>
  </div>
  <div class="preview" data-hint="${language.say("media.drop")}"></div>
  <div class="again stack"><h3>${language.say("media.again")}</h3><ul class="chips"></ul></div>
  <form class="stack">
    <div class="field describing">
      <label for="description">${language.say("media.describe")}</label>
      <input id="description" required pattern=".*\S.*" maxlength="150" autocomplete="off" aria-describedby="description-hint">
      <span class="hint" id="description-hint">${language.say("media.describe.hint")}</span>
    </div>
    <button id="add-medium">${language.say("media.add-it")}</button>
  </form>
  <p class="hint">${language.say("media.limits")}</p>
`)
@template.workshop.dialog(language = language, id = "naming", title = language.say("workshop.name-file"), content = @`
  <form class="stack">
    <div class="field">
      <label for="file-name">${language.say("workshop.file-name")}</label>
      <input id="file-name" required maxlength="110" autocomplete="off" autocapitalize="none" spellcheck="false">
    </div>
    <div class="spread">
      <button>${language.say("workshop.ok")}</button>
      <button type="button" class="danger" id="remove-file">${language.say("workshop.remove-file")}</button>
    </div>
  </form>
`)
