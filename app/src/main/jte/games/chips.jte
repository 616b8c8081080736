@import java.util.List
@import parlour.text.Plural
@import parlour.web.games.Finder
@param List<Finder.Chip> chips
<ul class="chips">
    @for(Finder.Chip chip : chips)
        <li class="pair"><a class="chip" href="${chip.with()}">${chip.tag()} <small>${Plural.grouped(chip.games())}</small></a><a class="chip" href="${chip.without()}" aria-label="Not ${chip.tag()}" title="Leave out">−</a></li>
    @endfor
</ul>
