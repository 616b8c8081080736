@import parlour.app.Catalogs
@import parlour.games.SearchResult
@import parlour.text.Plural
@import parlour.web.games.Finder
@import parlour.web.games.Results
@param Finder finder
@param Results results
@param int seed
@param boolean host
!{SearchResult answer = results.answer();}
<section class="results" aria-labelledby="outcome">
    <div class="spread">
        <h2 id="outcome" tabindex="-1">${results.isPick() ? "Tonight, play…" : answer.headline()}</h2>
        @if(answer.matches().count() > 1)
            <a id="pick" class="button quiet small" href="${results.pickLink(seed)}">${results.isPick() ? "Pick another" : "Pick for me"}</a>
        @endif
    </div>
    @if(results.isUnknown())
        <p class="notice">Their lists do not say enough to be sure. <a href="${results.otherLink()}">Back to the sure matches</a></p>
    @elseif(answer.offer().isPresent() && !results.isPick())
        <p class="notice">${answer.offer().get()}. <a href="${results.otherLink()}">Show what might fit</a></p>
    @endif
    @for(String doubt : answer.likeness().flatMap(likeness -> likeness.doubt()).stream().toList())<p class="notice">${doubt}</p>@endfor
    @for(SearchResult.Hint hint : answer.hints())
        !{var mended = finder.mended(hint);}
        <p class="notice">No game has the tag “${hint.typed()}”.
            @if(mended.isPresent())Did you mean <a href="${mended.get().href()}">${mended.get().text()}</a>?@endif
        </p>
    @endfor
    @for(String column : results.cutShort())
        <p class="notice">Only the first ${Catalogs.LONGEST_DETAIL} characters of ${column} were searched. To search them all, use <code>parlour games find --where</code>.</p>
    @endfor
    @for(Finder.Link link : answer.drop().map(finder::dropped).stream().toList())
        <p class="notice"><a href="${link.href()}">${link.text()}</a></p>
    @endfor
    @if(answer.matches().count() > 0 && !results.isPick())
        <p class="take">
            <a href="${results.linkTo("/games/download")}">Download as CSV</a>
            @if(host && answer.matches().count() > 1)<a href="${results.linkTo("/games/vote")}">Put it to a vote in a room</a>@endif
        </p>
    @endif
    @if(answer.matches().count() > 0)
        <ul class="games ${results.isPick() ? "picked" : ""}">
            @for(Results.Item game : results.items())
                @template.games.game(game = game, alike = answer.likeness().isPresent())
            @endfor
        </ul>
    @endif
    @if(results.isPick())
        <p><a href="${results.link(1).orElseThrow()}">Back to the ${Plural.of(answer.matches().count(), "game")}</a></p>
    @elseif(results.pages() > 1)
        <nav class="spread" aria-label="Pages">
            <span>@if(results.page() > 1)<a class="button quiet" rel="prev" href="${results.link(results.page() - 1).orElseThrow()}">Back</a>@endif</span>
            <span>Page ${Plural.grouped(results.page())} of ${Plural.grouped(results.pages())}</span>
            <span>@if(results.page() < results.pages())<a class="button quiet" rel="next" href="${results.link(results.page() + 1).orElseThrow()}">Next</a>@endif</span>
        </nav>
    @endif
</section>
