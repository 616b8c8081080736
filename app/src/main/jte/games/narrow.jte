@import java.util.Comparator
@import java.util.List
@import parlour.text.Plural
@import parlour.web.games.Finder
@param List<Finder.Chip> chips
!{int first = Math.min(chips.size(), 14);}
@if(first > 0)
    <nav class="narrow sideways" aria-labelledby="narrow-by">
        <h2 id="narrow-by">Narrow it down</h2>
        @template.games.chips(chips = chips.subList(0, first))
        @if(chips.size() > first)
            <details id="more-tags">
                <summary>${Plural.of(chips.size() - first, "more tag")}</summary>
                @template.games.chips(chips = chips.stream().skip(first).sorted(Comparator.comparing(Finder.Chip::tag, String.CASE_INSENSITIVE_ORDER)).toList())
            </details>
        @endif
    </nav>
@endif
