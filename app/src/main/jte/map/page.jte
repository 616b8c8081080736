@import parlour.story.chart.Detail
@import parlour.web.Links
@param parlour.web.Page page
@param parlour.library.StoryEntry story
@param parlour.story.check.Report report
@param String svg
@param parlour.story.chart.Chart chart
@param boolean shown
!{String address = parlour.web.stories.StoryRoutes.addressOf(story);}
!{String detail = chart.detail().id();}
@template.layout(page = page, title = "Map of " + story.title(), styles = "map/map", scripts = "map/map", width = "wide", content = @`
  <h1 class="map-title no-print">A map of ${story.title()}</h1>
  <p class="notice spoiler-warning no-print" hidden="${shown}">
    <b>Spoiler warning!</b> The map gives away every choice and every ending.
    If you have not played yet, <a href="${address}">play the story first</a>.
  </p>
  <details class="spoiler" open="${shown}">
    <summary class="button no-print">Show the map</summary>
    @template.map.viewer(language = page.language(), picture = @`$unsafe{svg}`, tools = @`
      <nav class="chips" aria-label="What each box stands for">
        <span class="hint">Boxes for</span>
        @for(Detail each : Detail.values())
          <a class="chip" href="${address}/map?detail=${each.id()}" aria-current="${each == chart.detail() ? "true" : null}">${each.id()}</a>
        @endfor
      </nav>
    `)
    <div class="stack beneath no-print">
      <p>
        <b>${report.verdict()}</b>
        <span class="hint">A win has stars and a double edge. A loss has crosses and cut corners. A dashed box is never reached, and a warning sign marks a problem.</span>
      </p>
      <div class="row">
        <a class="button" href="${address}">Play the story</a>
        <button type="button" class="quiet needs-script" id="print">Print</button>
        <a class="button quiet" href="${address}/map.svg?detail=${detail}">Download the picture</a>
        <a class="button quiet" href="${address}/map.mmd?detail=${detail}">Download as Mermaid</a>
        <a class="button quiet needs-script" href="${Links.of("/workshop", "from", story.name())}">Edit a copy</a>
      </div>
      <details>
        <summary>The map in words</summary>
        $unsafe{parlour.story.chart.ChartWords.html(chart, false)}
      </details>
    </div>
  </details>
`)
