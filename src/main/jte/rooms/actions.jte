<%-- Buttons for a form whose "source" field holds a story or a fill-in. Their answer opens in a tab of its own, so the work stays. --%>
@param parlour.web.Page page
@param String kind
@param String form = null
@if(page.isHost())
    <button class="quiet" form="${form}" formmethod="post" formaction="/rooms/send?kind=${kind}" formtarget="_blank">Send to the room</button>
@elseif(page.hasJoinedRoom())
    <button class="quiet" form="${form}" formmethod="post" formaction="/join/hand-in?kind=${kind}" formtarget="_blank">Hand in</button>
@endif
