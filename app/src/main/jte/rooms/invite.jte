<%-- How to join, beside a game that has begun: a class may still be arriving. --%>
@param parlour.app.RoomScene scene
@param parlour.web.rooms.Invitation invitation
@if(!scene.room().settings().locked())
    <div id="invite" class="screen-aside">
        @template.rooms.qr(invitation = invitation)
        <p><strong>${invitation.address()}</strong><br><span class="room-code">${scene.code().letters()}</span></p>
    </div>
@endif
