@import parlour.games.Condition
@import parlour.web.games.Address
@import parlour.web.games.Finder
@param Finder finder
!{var address = finder.address();}
<form action="/games" role="search">
    <div class="evening">
        <div class="field">
            <label for="players">Players</label>
            <input id="players" name="players" type="number" inputmode="numeric" min="1" max="999" value="${Address.written(address.evening().players())}" placeholder="Any">
        </div>
        <div class="field">
            <label for="minutes">Minutes</label>
            <input id="minutes" name="minutes" type="number" inputmode="numeric" min="1" max="99999" value="${Address.written(address.evening().minutes())}" placeholder="Any">
        </div>
        <div class="field">
            <label for="age">Youngest age</label>
            <input id="age" name="age" type="number" inputmode="numeric" min="1" max="999" value="${Address.written(address.evening().age())}" placeholder="Any">
        </div>
    </div>
    <div class="field">
        <label for="q">${finder.hasTags() ? "Tags, players or time" : "Or in words"}</label>
        <div class="search">
            <input id="q" name="q" type="search" value="${address.tags()}" placeholder="5 players 45 min" list="known-tags" maxlength="4000" autocomplete="off" autocapitalize="none" spellcheck="false" aria-describedby="q-hint">
            <button>Find</button>
        </div>
        <span id="q-hint" class="hint">@if(finder.hasTags())Try <code>5 players 45 min</code>, or some tags. A minus sign leaves one out: <code>puzzle or strategy -horror</code>.@else These games have no tags. Try <code>5 players 45 min</code>@endif</span>
    </div>
    @if(!address.like().isEmpty())<input type="hidden" name="like" value="${address.like()}">@endif
    @for(String condition : address.where())<input type="hidden" name="where" value="${condition}">@endfor
    <details id="more-ways">
        <summary>More ways to search</summary>
        <div class="row ways">
            <div class="field">
                <label for="name">Part of the name</label>
                <input id="name" name="name" value="${address.name()}" maxlength="200">
            </div>
            <div class="field">
                <label for="sort">Order</label>
                <select id="sort" name="sort">
                    <option value="">${!address.like().isEmpty() ? "Most alike first" : address.evening().isAsked() ? "Best first" : "As listed"}</option>
                    <option value="${finder.byName()}" selected="${address.sort().equals(finder.byName())}">By name</option>
                    @for(String column : finder.filters())
                        <option value="${column}" selected="${address.sort().equals(column)}">${column}, lowest first</option>
                        <option value="-${column}" selected="${address.sort().equals("-" + column)}">${column}, highest first</option>
                    @endfor
                </select>
            </div>
            @if(!finder.columns().isEmpty())
                <fieldset class="field">
                    <legend>Only games where</legend>
                    <div class="row">
                        <select name="column" aria-label="Column">
                            @for(String column : finder.filters())<option value="${column}">${column}</option>@endfor
                        </select>
                        <select name="is" aria-label="Comparison">
                            @for(Condition.Comparison comparison : Condition.Comparison.values())
                                <option value="${comparison.sign()}">${comparison.words()}</option>
                            @endfor
                        </select>
                        <input name="value" aria-label="Value" size="8" maxlength="200">
                    </div>
                </fieldset>
            @endif
            <button class="quiet">Apply</button>
        </div>
    </details>
</form>
