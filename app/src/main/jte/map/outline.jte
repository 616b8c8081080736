<%-- A map in words: every box, and where each of its arrows leads. --%>
@import parlour.story.map.Arrow
@import parlour.story.map.Box
@param parlour.story.map.Chart chart
@param boolean editing = false
<ol class="outline">
  @for(Box box : chart.boxes())
    <li id="box-${box.id()}">
      <b>${box.caption()}</b>
      @for(String flag : box.flags())<span class="flag">${flag}</span> @endfor
      @if(editing)
        @template.workshop.line(position = box.position())
      @endif
      @if(!box.opening().isEmpty())<span class="opening">${box.opening()}</span>@endif
      @if(!chart.leaving(box).isEmpty())
        <ul>
          @for(Arrow arrow : chart.leaving(box))
            <li>${arrow.sentence()} <a href="#box-${arrow.to()}">${chart.box(arrow.to()).caption()}</a></li>
          @endfor
        </ul>
      @endif
    </li>
  @endfor
</ol>
