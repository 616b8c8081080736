<%-- The served workshop. A signed-in pupil's has another script, which keeps their stories with their class. --%>
@import parlour.web.workshop.WorkshopAssets
@param parlour.web.Page page
@param boolean inRoom
@param java.util.List<parlour.library.StoryEntry> stories
!{boolean pupil = page.member().isPresent();}
@template.layout(page = page, title = page.say("site.workshop"), scripts = pupil ? "classes/workshop" : "workshop/guest", width = "full",
    styles = String.join(" ", WorkshopAssets.STYLES) + (pupil ? " classes/classes classes/notes" : ""),
    messages = String.join(" ", WorkshopAssets.MESSAGES) + (pupil ? " classes" : ""), content = @`
  <p class="notice without-script">${page.say("workshop.needs-scripts")}</p>
  @template.workshop.workbench(language = page.language(), stories = stories, tools = @`
    <button type="button" class="tool" id="share">@template.workshop.icon("share")${page.isHost() ? page.say("drafts.to-library") : page.say("drafts.share")}</button>
    @if(page.isHost() || inRoom)
      @template.rooms.fromWorkshop(page = page)
    @endif
  `, dialogs = @`@template.workshop.sharing(page)`)
  @for(String ace : WorkshopAssets.CLASSIC_SCRIPTS)
    <script src="/assets/${ace}.js"></script>
  @endfor
`)
