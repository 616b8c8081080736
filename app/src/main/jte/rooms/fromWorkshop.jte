<%-- Takes the workshop's story to a room. The workshop's script puts the draft in as the form is sent. --%>
@param parlour.web.Page page
<form method="post" action="${page.isHost() ? "/rooms/send" : "/join/hand-in"}" target="_blank" data-in-place="${page.isHost() ? null : "yes"}">
    @template.csrf(page = page)
    <input type="hidden" name="draft">
    <button class="quiet small">${page.isHost() ? "Send to the room" : page.say("room.hand-in")}</button>
</form>
