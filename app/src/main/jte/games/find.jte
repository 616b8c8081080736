@import parlour.app.Catalogs
@import parlour.text.Plural
@import parlour.web.Page
@import parlour.web.games.Finder
@import parlour.web.games.Results
@param Page page
@param Catalogs.Searchable games
@param Finder finder
@param int seed
@param Results results = null
@param String problem = ""
@template.layout(page = page, title = "Find a game", styles = "games/games", scripts = "games/games", content = @`
    <h1>Find a game</h1>
    <p class="hint">
        @if(games.sources().isEmpty())
            Searching ${Plural.of(games.catalog().size(), "sample game")}.
        @else
            Searching ${Plural.of(games.catalog().size(), "game")} from
            ${String.join(", ", games.sources().stream().map(source -> source.name() + (source.shown() ? "" : " (hidden from guests)")).toList())}.
        @endif
        @if(page.isHost())
            <a href="/games/catalogs">${games.sources().isEmpty() ? "Add your own list" : "Look after your lists"}</a>
        @elseif(games.sources().isEmpty())
            The host can <a href="/games/catalogs">add a list of their own</a>.
        @endif
    </p>
    <p id="announcer" class="visually-hidden" role="status"></p>
    <div id="finder">
        @template.games.form(finder = finder)
        @if(!finder.chosen().isEmpty())
            <ul class="chips chosen" aria-label="Your search">
                @for(Finder.Chosen chosen : finder.chosen())
                    <li><a class="chip ${chosen.excluded() ? "excluded" : "included"}" href="${chosen.href()}"><span class="visually-hidden">Remove </span>${chosen.text()} <span aria-hidden="true">×</span></a></li>
                @endfor
                <li><a class="afresh" href="/games">Start again</a></li>
            </ul>
        @endif
        @if(results == null)
            <p id="outcome" class="notice bad" tabindex="-1">${problem}</p>
        @else
            <div class="answer">
                @if(!results.isPick())
                    @template.games.narrow(chips = finder.chips(results.answer()))
                @endif
                @template.games.results(finder = finder, results = results, seed = seed, host = page.isHost())
            </div>
        @endif
    </div>
    <datalist id="known-tags">
        @for(String tag : finder.completions())<option value="${tag}"></option>@endfor
    </datalist>
`)
