@import parlour.story.chart.Detail
@param parlour.web.Page page
@param String starter
@param String opening
@param boolean inRoom
@param java.util.List<parlour.library.StoryEntry> stories
@template.layout(page = page, title = "Workshop", styles = "ace/css/ace map/map workshop/editor workshop/workshop", scripts = "workshop/workshop", width = "full", content = @`
  <div id="workshop" data-starter="${starter}" data-opening="${opening}">
    <div class="spread no-print">
      <h1>Workshop</h1>
      <div class="row tools needs-script">
        <button type="button" class="quiet small" id="new">New…</button>
        <button type="button" class="quiet small" id="open">Open…</button>
        <input type="file" id="chosen-files" accept=".ink,.txt,.zip" multiple hidden>
        <button type="button" class="quiet small" id="download">Download</button>
        @if(page.isHost())
          <button type="button" class="small" id="publish">Save to the library…</button>
        @endif
        @if(page.isHost() || inRoom)
          @template.rooms.fromWorkshop(page = page)
        @endif
      </div>
    </div>
    <p class="notice without-script">
      The workshop needs JavaScript. Without it, write in any text editor and use <code>parlour story check</code>.
    </p>
    <div id="news" class="no-print" role="status"></div>
    <div class="bench needs-script">
      <section class="desk no-print" aria-label="Your story">
        <div class="tabs files">
          <div id="files" role="group" aria-label="Files"></div>
          <div class="row">
            <button type="button" class="link" id="add-file">Add a file</button>
            <button type="button" class="link" id="change-file">Rename or remove</button>
          </div>
        </div>
        <label class="visually-hidden" for="ink">Your story, in ink</label>
        <div id="editor" class="ace-parlour"></div>
      </section>
      <div class="side">
        <section id="report" class="no-print" aria-label="The check">
          <p class="spread">
            <b id="verdict" role="status">Reading your story…</b>
            <button type="button" class="link" id="longer" hidden>Search for longer</button>
          </p>
          <ul id="marks" class="marks"></ul>
        </section>
        <div class="tabs no-print" role="tablist" aria-label="Ways to see your story">
          @for(String tab : java.util.List.of("Play", "Map", "Endings", "Help"))
            <button type="button" role="tab" id="${tab.toLowerCase(java.util.Locale.ROOT)}-tab" aria-controls="${tab.toLowerCase(java.util.Locale.ROOT)}">${tab}</button>
          @endfor
        </div>
        <div id="play" role="tabpanel" aria-labelledby="play-tab"></div>
        <div id="map" role="tabpanel" aria-labelledby="map-tab" hidden>
          @template.map.viewer(picture = @``, tools = @`
            <div class="row">
              <select id="detail" aria-label="What each box stands for">
                <option value="">Best detail</option>
                @for(Detail each : Detail.values())
                  <option value="${each.id()}">Boxes for ${each.id()}</option>
                @endfor
              </select>
              <button type="button" class="quiet small" id="print">Print</button>
            </div>
          `)
          <details class="no-print"><summary>The map in words</summary><div id="outline"></div></details>
        </div>
        <div id="endings" role="tabpanel" aria-labelledby="endings-tab" tabindex="0" hidden></div>
        <div id="help" role="tabpanel" aria-labelledby="help-tab" tabindex="0" hidden>@template.workshop.help()</div>
      </div>
    </div>
    @template.workshop.dialogs(page = page, stories = stories)
  </div>
  <script src="/assets/ace/ace.js"></script>
`)
