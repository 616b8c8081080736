@import parlour.room.RoomCopy
@param parlour.web.Page page
@param parlour.room.RoomCode code
@param parlour.app.RoomHandIns.HandedIn work
@param java.util.List<parlour.text.Diagnostic> mistakes
@param String name
@param String saved
@param boolean flawed
@param String clash
!{String here = "/rooms/" + code + "/work/" + work.copy().id();}
!{boolean story = work.copy().kind() == RoomCopy.Kind.STORY;}
@template.layout(page = page, title = work.copy().title(), width = "narrow", styles = "rooms/room", content = @`
    <div class="stack">
        <a href="/rooms/${code.letters()}">Back to the controls</a>
        <h1>${work.copy().title()}</h1>
        <p class="lead">${story ? "A story" : "A fill-in"} by <bdi>${work.label().nickname()}</bdi></p>
        @if(!saved.isEmpty())
            <p class="notice good" role="status">It is in the library as <a href="${story ? "/stories/" : "/fill/play/"}${parlour.web.Links.segment(saved)}">${saved}</a>.</p>
            @if(flawed)
                <p class="notice">A check found problems that a player may meet. Open it in the workshop to see them.</p>
            @endif
        @elseif(!clash.isEmpty())
            <p class="notice bad" role="alert">${clash}</p>
        @endif
        @if(!mistakes.isEmpty())
            <div class="notice">
                <p>It cannot be played until its mistakes are mended.</p>
                <ul>
                    @for(var mistake : mistakes.subList(0, Math.min(mistakes.size(), 5)))
                        <li class="keep-lines">${mistake.toString()}</li>
                    @endfor
                </ul>
            </div>
        @endif
        <p class="row">
            <a class="button quiet small" href="${here}/download">Download</a>
            @if(story)
                <a class="button quiet small" href="${parlour.web.Links.of("/workshop", "open", here + "/download")}">Open in the workshop</a>
            @endif
        </p>
        @if(work.copy() instanceof RoomCopy.OfStory handed)
            @for(var file : handed.files().texts().entrySet())
                @if(handed.files().texts().size() > 1)
                    <h2>${file.getKey()}</h2>
                @endif
                <pre class="card">${file.getValue()}</pre>
            @endfor
            @if(!handed.files().media().isEmpty())
                <h2>Its pictures and sound</h2>
                <ul class="cards">
                    @for(var file : handed.files().media().values())
                        !{String address = parlour.web.rooms.RoomMedia.address(code, handed.id(), file);}
                        <li class="stack">
                            @if(file.isPicture())
                                <img src="${address}" alt="" loading="lazy">
                            @else
                                <audio src="${address}" controls preload="none"></audio>
                            @endif
                            <span class="hint">${file.name()}</span>
                        </li>
                    @endfor
                </ul>
            @endif
        @elseif(work.copy() instanceof RoomCopy.OfFillIn fillIn)
            <pre class="card">${fillIn.source()}</pre>
        @endif
        <div class="spread">
            <form method="post" action="${here}/play">
                @template.csrf(page = page)
                @template.once()
                <button>Play it with the room</button>
            </form>
            <form method="post" action="${here}/clear" data-confirm="Take this work out of the room for good?">
                @template.csrf(page = page)
                <button class="danger small">Clear it</button>
            </form>
        </div>
        <form class="card controls-pick" method="post" action="${here}/save" data-keep="save" hidden="${!page.isHost()}">
            @template.once()
            @template.csrf(page = page)
            <div class="field">
                <label for="name">Its name in the library</label>
                <input id="name" name="name" value="${name}" required maxlength="80">
            </div>
            <button class="quiet">Save to the library</button>
            @if(!clash.isEmpty())
                <button class="danger" name="replace" value="${name}">Replace the one there</button>
            @endif
        </form>
    </div>
`)
