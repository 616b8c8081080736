@import java.util.List
@import parlour.games.Catalog
@import parlour.games.Column
@import parlour.games.Meaning
@import parlour.games.Sense
@import parlour.games.Unit
@param Catalog catalog
!{List<String> columns = catalog.columns().stream().map(Column::name).toList();}
<details class="columns">
    <summary>Correct what the columns mean</summary>
    @for(Meaning meaning : Meaning.values())
        !{Sense sense = catalog.sense(meaning);}
        <fieldset class="meaning">
            <legend>${meaning.label()}</legend>
            <div class="row">
                <select name="${meaning.key()}" aria-label="${meaning.label()}: column">
                    <option value="-">No column</option>
                    @for(String column : columns)<option value="=${column}" selected="${column.equals(sense.low())}">${column}</option>@endfor
                </select>
                @if(meaning.hasTwoEnds())
                    <select name="${meaning.key()}-most" aria-label="${meaning.label()}: column with the most">
                        <option value="">No second column</option>
                        @for(String column : columns)<option value="${column}" selected="${column.equals(sense.high()) && !column.equals(sense.low())}">to ${column}</option>@endfor
                    </select>
                @endif
                @if(meaning.units().size() > 1)
                    <select name="${meaning.key()}-unit" aria-label="${meaning.label()}: unit">
                        <option value="">Let Parlour choose</option>
                        @for(Unit unit : meaning.units())<option value="${unit.key()}" selected="${sense.unit().orElse(null) == unit}">${unit.words()}</option>@endfor
                    </select>
                @endif
            </div>
        </fieldset>
    @endfor
</details>
