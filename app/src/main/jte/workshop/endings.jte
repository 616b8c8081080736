@param parlour.web.Page page
@param java.util.List<parlour.story.check.Finish> endings
@if(endings.isEmpty())
  <p class="hint">No ending has been found. A story ends at a line that says <code>-&gt; END</code>.</p>
@else
  <ul class="marks">
    @for(var finish : endings.subList(0, Math.min(endings.size(), 200)))
      <li data-kind="${finish.ending().kind()}">
        <b>${finish.ending().announcement()}</b>
        at @template.workshop.line(position = finish.position())
        <button type="button" class="link" data-path="${finish.path().toString()}">Play the way there (${parlour.text.Plural.of(finish.path().choices().size(), "choice")})</button>
      </li>
    @endfor
  </ul>
@endif
