@param parlour.web.rooms.Invitation invitation
<svg class="qr" viewBox="0 0 ${invitation.side()} ${invitation.side()}" shape-rendering="crispEdges" role="img" aria-label="QR code for joining this room">
    <rect width="100%" height="100%" fill="#fff"></rect>
    <path d="${invitation.path()}" fill="#000"></path>
</svg>
