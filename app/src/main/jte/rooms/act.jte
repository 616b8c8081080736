<%-- A form that changes a room, and says which turn it was meant for. --%>
@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param String action
@param gg.jte.Content content
@param String under = "rooms"
@param String layout = "row"
@param String id = null
@param String confirm = null
@param boolean keep = false
<form id="${id}" class="${layout}" method="post" action="/${under}/${scene.code().letters()}/${action}" data-live data-keep="${keep ? id : null}" data-confirm="${confirm}">
    @template.csrf(page = page)
    <input type="hidden" name="turn" value="${scene.room().turn()}">
    ${content}
</form>
