@import parlour.story.chart.Detail
@import parlour.web.Links
@param parlour.web.Page page
@param parlour.library.ShelvedStory story
@param parlour.story.check.Report report
@param String svg
@param parlour.story.chart.Chart chart
@param boolean shown
!{String address = parlour.web.stories.StoryRoutes.addressOf(story);}
!{String detail = chart.detail().id();}
@template.layout(page = page, title = page.say("mappage.title", story.title()), styles = "map/map", scripts = "map/map", width = "wide", content = @`
  <h1 class="map-title no-print">${page.say("mappage.heading", story.title())}</h1>
  <p class="notice spoiler-warning no-print" hidden="${shown}">
    @template.marked(text = page.say("mappage.spoiler"))
    <a href="${address}">${page.say("mappage.play-first")}</a>
  </p>
  <details class="spoiler" open="${shown}">
    <summary class="button no-print">${page.say("mappage.show")}</summary>
    @template.map.viewer(language = page.language(), picture = @`$unsafe{svg}`, tools = @`
      <nav class="chips" aria-label="${page.say("workshop.detail")}">
        @for(Detail each : Detail.values())
          <a class="chip" href="${address}/map?detail=${each.id()}" aria-current="${each == chart.detail() ? "true" : null}">${page.say("workshop.detail." + each.id())}</a>
        @endfor
      </nav>
    `)
    <div class="stack beneath no-print">
      <p>
        <b>${report.headline().in(page.language())}</b>
        <span class="hint">${page.say("mappage.key")}</span>
      </p>
      <div class="row">
        <a class="button" href="${address}">${page.say("mappage.play")}</a>
        <button type="button" class="quiet needs-script" id="print">${page.say("workshop.print")}</button>
        <a class="button quiet" href="${address}/map.svg?detail=${detail}">${page.say("mappage.picture")}</a>
        <a class="button quiet" href="${address}/map.mmd?detail=${detail}">${page.say("mappage.mermaid")}</a>
        @if(story.hasInk())
          <a class="button quiet needs-script" href="${Links.of("/workshop", "from", story.name())}">${page.say("mappage.edit")}</a>
        @endif
      </div>
      <details>
        <summary>${page.say("workshop.map-in-words")}</summary>
        $unsafe{parlour.story.chart.ChartWords.html(chart, false)}
      </details>
    </div>
  </details>
`)
