<%-- A nickname in the controls, which opens to be changed or hidden. A new nickname gives a new id, and so closes it. --%>
@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param int player
@param String nickname
!{String id = player + "-" + Integer.toHexString(nickname.hashCode());}
<details id="nickname-${id}" class="controls-nickname">
    <summary><bdi>${nickname}</bdi></summary>
    @template.rooms.act(page = page, scene = scene, action = "rename", id = "rename-" + id, keep = true, content = @`
        <input type="hidden" name="player" value="${player}">
        <input type="hidden" name="was" value="${nickname}">
        <input name="nickname" required maxlength="${parlour.room.Player.NICKNAME_LIMIT}" autocomplete="off" placeholder="New nickname" aria-label="New nickname for ${nickname}">
        <button class="small" aria-label="Rename ${nickname}">Rename</button>
        <button class="quiet small" name="hide" value="yes" formnovalidate aria-label="Hide ${nickname}" title="Swap it for one of Parlour’s own">Hide</button>
    `)
</details>
