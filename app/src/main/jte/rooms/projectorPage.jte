@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param String view
@template.layout(page = page, title = "Projector for room " + scene.code(), width = "full", bare = true, messages = "live", styles = "fill/sheet fill/cloze stories/passage rooms/room rooms/projector", scripts = "rooms/room rooms/projector stories/projected", content = @`
    <button id="mute" type="button" class="quiet small screen-mute" hidden>${page.say("player.mute")}</button>
    @template.rooms.live(page = page, events = "/rooms/" + scene.code() + "/screen/events", view = view)
`)
