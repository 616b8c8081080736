@param parlour.story.play.EndingsFound endings
<h2>Endings found: ${endings.tally()}</h2>
@if(!endings.found().isEmpty() || endings.left() > 0)
  <ul>
    @for(var ending : endings.found())
      <li data-kind="${ending.kind()}">
        ${ending.name().isEmpty() ? "An ending" : ending.name()}
        @if(ending.kind() != parlour.story.play.Ending.Kind.NEITHER)
          <small>${ending.kind() == parlour.story.play.Ending.Kind.WIN ? "won" : "lost"}</small>
        @endif
      </li>
    @endfor
    @if(endings.left() > 0)
      <li class="unfound">${endings.left()} still to find</li>
    @endif
  </ul>
@endif
