@param parlour.web.Page page
@param parlour.app.RoomScene scene
@template.layout(page = page, title = scene.room().fill().title(), width = "narrow", styles = "fill/sheet rooms/room", scripts = "rooms/room", content = @`
    <div class="spread no-print">
        <h1>The room’s sheets</h1>
        <p class="row">
            <button class="needs-script" type="button" data-print>Print</button>
            <a class="button quiet" href="/rooms/${scene.code().letters()}/sheets.pdf">PDF, without nicknames</a>
        </p>
    </div>
    @for(int sheet = 0; sheet < scene.sheets().size(); sheet++)
        <div class="room-printed">
            @template.fill.sheet(language = page.language(), story = scene.sheets().get(sheet), givenBy = scene.room().fill().credits(sheet))
        </div>
    @endfor
`)
