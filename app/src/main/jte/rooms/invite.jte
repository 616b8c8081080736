<%-- How to join, beside a game that has begun: a class may still be arriving. --%>
@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param parlour.web.rooms.Invitation invitation
@if(!scene.room().settings().locked())
    <div id="invite" class="screen-aside">
        @template.qr(code = invitation.qr(), label = page.say("room.screen.qr"))
        <p><strong>${invitation.address()}</strong><br><span class="room-code">${scene.code().letters()}</span></p>
    </div>
@endif
