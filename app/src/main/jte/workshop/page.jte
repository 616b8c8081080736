<%-- The served workshop. A signed-in pupil's has another script, which keeps their stories with their class. --%>
@import parlour.web.workshop.WorkshopAssets
@param parlour.web.Page page
@param boolean inRoom
@param java.util.List<parlour.library.ShelvedStory> stories
!{boolean pupil = page.member().isPresent();}
@template.layout(page = page, title = page.say("site.workshop"), scripts = pupil ? "classes/workshop" : "workshop/guest", width = "full",
    styles = String.join(" ", WorkshopAssets.STYLES) + (pupil ? " classes/classes classes/notes" : ""),
    messages = String.join(" ", WorkshopAssets.MESSAGES) + (pupil ? " classes" : ""), content = @`
  <noscript><p class="notice">${page.say("workshop.needs-scripts")}</p></noscript>
  @template.workshop.workbench(language = page.language(), stories = stories, tools = @`
    @if(!page.isHost() && !inRoom)
      <button type="button" class="tool" id="share">@template.workshop.icon("share")${page.say("drafts.share")}</button>
    @endif
    @if(page.isHost() || inRoom)
      <div class="row sending">
        @if(page.isHost())
          <button type="button" class="small" id="share">${page.say("drafts.to-library")}</button>
        @endif
        @template.rooms.fromWorkshop(page = page)
      </div>
    @endif
  `, dialogs = @`@template.workshop.sharing(page, inRoom)`)
  @for(String ace : WorkshopAssets.CLASSIC_SCRIPTS)
    <script src="/assets/${ace}.js"></script>
  @endfor
`)
