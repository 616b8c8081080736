<%-- The workshop, served or in the one file. `tools` adds buttons to its top, and `dialogs` what they open. --%>
@import java.util.List
@import parlour.story.chart.Detail
@param parlour.text.Language language
@param List<? extends parlour.library.ShelvedStory> stories
@param gg.jte.Content tools = @``
@param gg.jte.Content dialogs = @``
<div id="workshop" class="needs-script" aria-busy="true" data-writing="cards">
  <div class="top">
    <div class="naming">
      <h1 tabindex="-1"><span class="visually-hidden">${language.say("site.workshop")}: </span><bdi id="story-title">…</bdi></h1>
      <span id="save-state"></span>
    </div>
    <div class="toolbar">
      <button type="button" class="tool" id="show-stories">@template.workshop.icon("stories")${language.say("drafts.title")}</button>
      <button type="button" class="tool" id="undo">@template.workshop.icon("undo")${language.say("workshop.undo")}</button>
      <button type="button" class="tool" id="redo">@template.workshop.icon("redo")${language.say("workshop.redo")}</button>
      <button type="button" class="tool" id="show-history">@template.workshop.icon("history")${language.say("history.title")}</button>
      <button type="button" class="tool" data-downloads>@template.workshop.icon("download")${language.say("drafts.download")}</button>
      ${tools}
    </div>
  </div>
  <p id="not-saved" class="notice bad" role="alert"></p>
  <div id="news" role="status"></div>
  <div class="bench">
    <div class="tabs writing" role="tablist" aria-label="${language.say("workshop.ways-to-write")}">
      @for(String pane : List.of("cards", "ink", "gallery"))@template.workshop.tab(language, pane)@endfor
    </div>
    <div id="cards" class="writing" role="tabpanel" aria-labelledby="cards-tab">
      <div id="story-notes"></div>
      <div id="card-list"></div>
    </div>
    <div id="ink" class="writing" role="tabpanel" aria-labelledby="ink-tab" hidden>
      <div class="files">
        <div id="files" role="group" aria-label="${language.say("workshop.files")}"></div>
        <button type="button" class="link" id="add-file">${language.say("workshop.add-file")}</button>
        <button type="button" class="link" id="change-file">${language.say("workshop.change-file")}</button>
        <button type="button" class="link" id="insert-picture">${language.say("media.add-picture")}</button>
      </div>
      <label class="visually-hidden" for="ink-text">${language.say("workshop.ink-label")}</label>
      <div id="editor" class="ace-parlour"></div>
      <details id="help"><summary>${language.say("inkhelp.title")}</summary>@template.workshop.help(language)</details>
    </div>
    <div id="gallery" class="writing stack" role="tabpanel" aria-labelledby="gallery-tab" hidden>
      <div class="row">
        <button type="button" id="add-picture">@template.workshop.icon("gallery")${language.say("media.add-picture")}</button>
        <button type="button" id="add-sound" class="quiet">@template.workshop.icon("sound")${language.say("media.add-sound")}</button>
      </div>
      <p class="empty">${language.say("media.none")}</p>
      <ul class="cards"></ul>
      <p class="hint">${language.say("media.limits")}</p>
    </div>
    <section id="report" aria-label="${language.say("workshop.the-check")}">
      <p class="spread">
        <b id="verdict" role="status">${language.say("workshop.reading")}</b>
        <button type="button" class="link" id="first-problem" hidden>${language.say("workshop.show-me")}</button>
        <button type="button" class="link" id="longer" hidden>${language.say("workshop.search-longer")}</button>
      </p>
      <ul id="marks"></ul>
    </section>
    <div class="tabs seeing" role="tablist" aria-label="${language.say("workshop.ways-to-see")}">
      @for(String pane : List.of("map", "play", "endings"))@template.workshop.tab(language, pane)@endfor
    </div>
    <div id="map" class="seeing" role="tabpanel" aria-labelledby="map-tab">
      <p class="stale hint">${language.say("workshop.stale")}</p>
      @template.map.viewer(language = language, picture = @``, tools = @`
        <div class="row">
          <select id="detail" aria-label="${language.say("workshop.detail")}">
            <option value="">${language.say("workshop.detail.best")}</option>
            @for(Detail each : Detail.values())
              <option value="${each.id()}">${language.say("workshop.detail." + each.id())}</option>
            @endfor
          </select>
          <button type="button" class="quiet small" id="print">${language.say("workshop.print")}</button>
        </div>
      `)
      <details><summary>${language.say("workshop.map-in-words")}</summary><div id="outline"></div></details>
    </div>
    <div id="play" class="seeing" role="tabpanel" aria-labelledby="play-tab" hidden>
      <p class="stale hint">${language.say("workshop.stale")}</p>
      <div id="stage"></div>
      <div id="variables" tabindex="0" role="group" aria-label="${language.say("workshop.variables")}" hidden></div>
    </div>
    <div id="endings" class="seeing" role="tabpanel" aria-labelledby="endings-tab" tabindex="0" hidden>
      <p class="stale hint">${language.say("workshop.stale")}</p>
      <p class="empty">${language.say("workshop.no-endings")}</p>
      <ul></ul>
    </div>
  </div>
  @template.workshop.dialogs(language, stories)
  ${dialogs}
</div>
