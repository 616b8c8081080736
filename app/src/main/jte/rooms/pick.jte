@import parlour.web.rooms.Menu
@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param String name
@param String label
@param java.util.List<Menu.Item> items
@param String button
@param String id = null
@template.rooms.act(page = page, scene = scene, action = "start", layout = "controls-pick", content = @`
    <div class="field">
        <label for="pick-${id == null ? name : id}">${label}</label>
        <select id="pick-${id == null ? name : id}" name="${name}">
            @for(Menu.Item item : items)
                <option value="${item.name()}">${item.label()}</option>
            @endfor
        </select>
    </div>
    <button>${button}</button>
`)
