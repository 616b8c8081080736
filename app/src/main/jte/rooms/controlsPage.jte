@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param parlour.web.Network network
@param String view
@template.layout(page = page, title = "Controls for room " + scene.code(), messages = "live", styles = "fill/cloze stories/passage rooms/room", scripts = "rooms/room", content = @`
    <div class="stack">
        <div class="spread">
            <h1>Room <span class="room-code">${scene.code().letters()}</span></h1>
            <a class="button" href="/rooms/${scene.code().letters()}/screen" target="_blank">Open the projector view</a>
        </div>
        <p class="hint">These controls are for your eyes only. Keep this window off the projector, or open your host link on a phone and go to Rooms.</p>
        @if(!network.isOpen())
            <div class="notice spread">
                <p>Only this computer can reach Parlour, so phones cannot join yet.</p>
                @if(page.isHost())@template.networkSwitch(page = page, network = network)@endif
            </div>
        @elseif(network.addresses().isEmpty())
            <p class="notice">This computer is not on a network. Join a Wi-Fi network or start a hotspot, then reload this page.</p>
        @endif
        @template.rooms.live(page = page, events = "/rooms/" + scene.code() + "/events", view = view)
    </div>
`)
