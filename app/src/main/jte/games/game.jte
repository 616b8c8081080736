@import parlour.web.games.Results
@param Results.Item game
@param boolean alike
<li>
    <div class="spread">
        <h3>${game.name()}@if(game.best()) <span class="best">Best for your group</span>@endif</h3>
        @if(!game.similar().isEmpty())
            <a class="similar" href="${game.similar()}">More like this<span class="visually-hidden">: ${game.name()}</span></a>
        @endif
    </div>
    @if(!game.tags().isEmpty())<p class="tags">${alike ? "Shares " : ""}${String.join(" · ", game.tags())}</p>@endif
    @if(!game.facts().isEmpty())
        <dl class="facts">
            @for(var fact : game.facts())<div><dt>${fact.getKey()}</dt><dd>${fact.getValue()}</dd></div>@endfor
        </dl>
    @endif
    @if(!game.details().isEmpty() || !game.moreTags().isEmpty())
        <details>
            <summary>More<span class="visually-hidden"> about ${game.name()}</span></summary>
            <dl>
                @if(!game.moreTags().isEmpty())<div><dt>Other tags</dt><dd>${String.join(" · ", game.moreTags())}</dd></div>@endif
                @for(var detail : game.details())<div><dt>${detail.getKey()}</dt><dd>${detail.getValue()}</dd></div>@endfor
            </dl>
        </details>
    @endif
</li>
