@import parlour.room.Script
@param parlour.web.Page page
@param parlour.room.RoomCode code
@param parlour.app.RoomHandIns.Work work
@param String name
@param String saved
@param String clash
!{String here = "/rooms/" + code + "/work/" + work.script().id();}
!{boolean story = work.script().kind() == Script.Kind.STORY;}
@template.layout(page = page, title = work.script().title(), width = "narrow", styles = "rooms/room", scripts = "rooms/room", content = @`
    <div class="stack">
        <a href="/rooms/${code.letters()}">Back to the controls</a>
        <h1>${work.script().title()}</h1>
        <p class="lead">${story ? "A story" : "A fill-in"} by <bdi>${work.label().nickname()}</bdi></p>
        @if(!saved.isEmpty())
            <p class="notice good" role="status">It is in the library as <a href="${story ? "/stories/" : "/fill/play/"}${parlour.web.Links.segment(saved)}">${saved}</a>.</p>
        @elseif(!clash.isEmpty())
            <p class="notice bad" role="alert">${clash}</p>
        @endif
        @for(var file : work.script().files().entrySet())
            @if(work.script().files().size() > 1)
                <h2>${file.getKey()}</h2>
            @endif
            <pre class="card">${file.getValue()}</pre>
        @endfor
        <div class="spread">
            <form method="post" action="${here}/play">
                @template.csrf(page = page)
                <button>Play it with the room</button>
            </form>
            <form method="post" action="${here}/clear" data-confirm="Take this work out of the room for good?">
                @template.csrf(page = page)
                <button class="danger small">Clear it</button>
            </form>
        </div>
        <form class="card controls-pick" method="post" action="${here}/save">
            @template.csrf(page = page)
            <div class="field">
                <label for="name">Its name in the library</label>
                <input id="name" name="name" value="${name}" required maxlength="80">
            </div>
            <button class="quiet">Save to the library</button>
            @if(!clash.isEmpty())
                <button class="danger" name="replace" value="yes">Replace the one there</button>
            @endif
        </form>
    </div>
`)
