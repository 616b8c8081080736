<%-- The served workshop. A signed-in pupil's has another script, which keeps their stories with their class. --%>
@import parlour.web.workshop.WorkshopAssets
@param parlour.web.Page page
@param boolean inRoom
@param java.util.List<parlour.library.StoryEntry> stories
@param String script = "workshop/guest"
@param String styles = ""
@param String messages = ""
@param gg.jte.Content extra = @``
@template.layout(page = page, title = page.say("site.workshop"), scripts = script, width = "full",
    styles = (String.join(" ", WorkshopAssets.STYLES) + " " + styles).strip(),
    messages = (String.join(" ", WorkshopAssets.MESSAGES) + " " + messages).strip(), content = @`
  <p class="notice without-script">${page.say("workshop.needs-scripts")}</p>
  @template.workshop.workbench(language = page.language(), stories = stories, tools = @`
    <button type="button" class="tool" id="share">@template.workshop.icon("share")${page.isHost() ? page.say("drafts.to-library") : page.say("drafts.share")}</button>
    @if(page.isHost() || inRoom)
      @template.rooms.fromWorkshop(page = page)
    @endif
    ${extra}
  `, dialogs = @`@template.workshop.sharing(page)`)
  @for(String ace : WorkshopAssets.CLASSIC_SCRIPTS)
    <script src="/assets/${ace}.js"></script>
  @endfor
`)
