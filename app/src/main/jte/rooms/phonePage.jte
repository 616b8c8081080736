@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param String view
@template.layout(page = page, title = page.say("room.title", scene.code().letters()), width = "narrow", bare = true, messages = "live cloze", styles = "fill/sheet fill/cloze stories/passage rooms/room", scripts = "rooms/room fill/cloze", content = @`
    <div class="phone stack">
        @template.rooms.live(page = page, events = "/join/" + scene.code() + "/events", view = view)
        <div class="phone-exit">
            @if(page.member().isEmpty())@template.finish(page = page)@endif
        </div>
    </div>
`)
