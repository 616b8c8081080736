@import java.util.List
@import parlour.games.Game
@import parlour.games.read.ColumnsException
@import parlour.games.read.ReadReport
@import parlour.text.Plural
@import parlour.web.Page
@import parlour.web.games.PendingUpload
@import parlour.web.games.Preview
@param Page page
@param PendingUpload draft
@param Preview preview
@param List<String> others
@param boolean taken
@param String problem
@template.layout(page = page, title = "Preview of " + draft.file(), styles = "games/games", width = "narrow", content = @`
    <h1>Does this look right?</h1>
    @if(!problem.isEmpty())<p class="notice bad" role="alert">${problem}@if(preview.outcome().isEmpty()) Choose the columns below.@endif</p>@endif
    @if(preview.outcome().isPresent())
        !{var outcome = preview.outcome().get();}
        <ul>
            @for(ReadReport report : outcome.reports())
                @for(String line : report.lines())<li>${line}</li>@endfor
            @endfor
            @if(!preview.senses().isEmpty())<li>${String.join(". ", preview.senses().stream().map(sense -> sense.inWords()).toList())}.</li>@endif
        </ul>
        <table class="preview">
            <caption class="visually-hidden">The first games in the file</caption>
            <thead><tr><th scope="col">Game</th><th scope="col">What Parlour reads</th></tr></thead>
            <tbody>
                @for(int number = 0; number < preview.games().size(); number++)
                    !{Game game = preview.games().get(number);}
                    <tr><th scope="row">${game.name()}</th><td><div>${String.join(" · ", game.tags())}</div><div class="hint">${String.join(" · ", preview.facts(number))}</div></td></tr>
                @endfor
            </tbody>
        </table>
        @if(!outcome.unmatched().isEmpty())
            <details>
                <summary>No tags to borrow for ${Plural.of(outcome.unmatched().size(), "game")}</summary>
                <p>${String.join(" · ", outcome.unmatched().stream().limit(2000).toList())}</p>
            </details>
        @endif
    @endif
    <form class="card stack" method="post" action="/games/catalogs/import">
        @template.csrf(page = page)
        @template.once()
        <input type="hidden" name="upload" value="${draft.token()}">
        <input type="hidden" name="file" value="${draft.file()}">
        @if(!preview.columns().isEmpty())
            <details class="columns" open="${preview.outcome().isEmpty()}">
                <summary>Choose the columns yourself</summary>
                <div class="field">
                    <label for="name-column">The column of names</label>
                    <select id="name-column" name="name-column">
                        <option value="">Let Parlour choose${preview.nameColumn().equals(preview.chosenName()) ? "" : " (" + preview.nameColumn() + ")"}</option>
                        @for(String column : preview.columns())
                            <option value="${column}" selected="${column.equals(preview.chosenName())}">${column}</option>
                        @endfor
                    </select>
                </div>
                <fieldset>
                    <legend>The columns of tags</legend>
                    <div class="row">
                        @for(String column : preview.columns())
                            <label><input type="checkbox" name="tag-column" value="${column}" checked="${preview.tagColumns().contains(column)}">${column}</label>
                        @endfor
                    </div>
                </fieldset>
            </details>
        @endif
        @if(preview.outcome().isPresent() && !preview.outcome().get().reading().catalog().columns().isEmpty())
            @template.games.meanings(catalog = preview.outcome().get().reading().catalog())
        @endif
        @if(!others.isEmpty())
            <div class="field">
                <label for="lender">Borrow tags from</label>
                <select id="lender" name="lender">
                    <option value="">No other list</option>
                    @for(String other : others)<option value="${other}" selected="${other.equals(draft.lender())}">${other}</option>@endfor
                </select>
            </div>
        @endif
        <div class="field">
            <label for="name">Its name in the library</label>
            <input id="name" name="name" value="${draft.name()}" maxlength="60" required>
        </div>
        @if(taken)
            <label><input type="checkbox" name="replace" value="yes" aria-describedby="replace-hint">Replace the list that already has this name</label>
            <p id="replace-hint" class="hint">The earlier list is kept in the library’s folder <code>catalogs/replaced</code>. To get it back, add it from there.</p>
        @endif
        <div class="row">
            <button class="${preview.outcome().isPresent() ? "quiet" : null}" name="action" value="preview">Preview again</button>
            @if(preview.outcome().isPresent())<button name="action" value="add">Add to the library</button>@endif
            <button class="quiet" name="action" value="cancel" formnovalidate>Cancel</button>
        </div>
    </form>
    @if(preview.outcome().filter(outcome -> outcome.reading().catalog().hasTags()).isEmpty())
        <h2>If your list has no tags</h2>
        <p>It can still be searched by players, time and its other columns. For tags, add a list that has some first, and this one can borrow them.</p>
        <ul>@for(String way : ColumnsException.WAYS_TO_TAGS)<li>${way}.</li>@endfor</ul>
    @endif
`)
