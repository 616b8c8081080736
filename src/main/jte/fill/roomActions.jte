<%-- Buttons that take a made template to a room. The answer opens in a tab of its own, so the work stays here. --%>
@param parlour.web.Page page
@if(page.isHost())
    <button class="quiet" formaction="/rooms/send" formtarget="_blank">Send to the room</button>
@else
    <button class="quiet" formaction="/join/hand-in" formtarget="_blank">Hand in to my room</button>
@endif
