@import java.util.List
@import parlour.app.CatalogUploads
@import parlour.app.Catalogs
@import parlour.text.Plural
@import parlour.web.Links
@import parlour.web.Page
@param Page page
@param List<Catalogs.Shelved> shelved
@param String added
@param String chosen
@param String aliasProblem
@param String problem
@template.layout(page = page, title = "Your game lists", styles = "games/games", scripts = "games/upload", width = "narrow", content = @`
    <h1>Your game lists</h1>
    <p class="lead">You can <a href="/games">search them all</a>. Guests see only those that you show them, and notes and prices paid start hidden.</p>
    @if(!problem.isEmpty())<p class="notice bad keep-lines" role="alert">${problem}</p>@endif
    @if(!aliasProblem.isEmpty())<p class="notice bad">The alias file is not being used. ${aliasProblem}</p>@endif
    @if(shelved.stream().anyMatch(list -> list.name().equals(added)))
        <p class="notice good" role="status">Added ${added}. It is hidden from guests until you show it.</p>
    @endif
    @if(!shelved.isEmpty())
        <ul class="games">
            @for(Catalogs.Shelved list : shelved)
                !{String path = "/games/catalogs/" + Links.segment(list.name());}
                <li class="spread">
                    <div>
                        <h2>${list.name()}</h2>
                        <p class="tags">${list.catalog().map(games -> Plural.of(games.size(), "game") + ", " + Plural.of(games.tags().size(), "tag")).orElse("Cannot be read")} · ${list.shown() ? "Shown to guests" : "Hidden from guests"}</p>
                    </div>
                    <form class="row" method="post" action="${path}/show">
                        @template.csrf(page = page)
                        <button class="quiet small" name="shown" value="${list.shown() ? "no" : "yes"}">${list.shown() ? "Hide from guests" : "Show to guests"}<span class="visually-hidden">: ${list.name()}</span></button>
                        <a class="button danger small" href="${path}/delete">Delete<span class="visually-hidden"> ${list.name()}</span></a>
                    </form>
                    @if(list.catalog().isPresent() && !list.catalog().get().columns().isEmpty())
                        !{var columns = list.catalog().get().columns();}
                        <details class="columns guests" open="${list.name().equals(chosen)}">
                            <summary>Guests see ${columns.size() - list.hidden().size()} of ${Plural.of(columns.size(), "other column")}<span class="visually-hidden"> in ${list.name()}</span></summary>
                            <form class="stack" method="post" action="${path}/columns">
                                @template.csrf(page = page)
                                <fieldset>
                                    <legend>Tick the columns that guests may see, search and download</legend>
                                    <div class="row">
                                        @for(var column : columns)
                                            <label><input type="checkbox" name="column" value="${column.name()}" checked="${!list.hidden().contains(column.name())}">${column.name()}</label>
                                        @endfor
                                    </div>
                                </fieldset>
                                <div class="row">
                                    <button class="small">Save the choice</button>
                                    @if(list.name().equals(chosen))<span role="status">Saved.</span>@endif
                                </div>
                            </form>
                        </details>
                    @endif
                    @if(!list.problem().isEmpty())<p class="notice bad keep-lines">${list.problem()}</p>@endif
                </li>
            @endfor
        </ul>
    @endif
    <form class="card stack upload" method="post" action="/games/catalogs" enctype="multipart/form-data">
        @template.csrf(page = page)
        <h2>Add a list</h2>
        <div class="field">
            <label for="file">Your list of games</label>
            <input id="file" type="file" name="file" required data-limit="${CatalogUploads.LIMIT}" aria-describedby="file-hint">
            <span id="file-hint" class="hint">Just as it was exported: a spreadsheet (xlsx or CSV), JSON, XML or plain text, up to 64 MB. You will see how it reads before anything is added. For a larger list, use <code>parlour games import</code>.</span>
        </div>
        <button>Preview</button>
    </form>
`)
