<%-- A window on a map, with the buttons that zoom it. --%>
@param parlour.text.Language language
@param gg.jte.Content picture
@param gg.jte.Content tools
<div class="viewer">
  <div class="spread no-print">
    <div class="row zoom needs-script">
      <button type="button" class="quiet small" data-zoom="out" aria-label="${language.say("workshop.zoom-out")}">−</button>
      <button type="button" class="quiet small" data-zoom="in" aria-label="${language.say("workshop.zoom-in")}">+</button>
      <button type="button" class="quiet small" data-zoom="fit">${language.say("workshop.zoom-fit")}</button>
    </div>
    ${tools}
  </div>
  <div class="window" tabindex="0" role="group" aria-label="${language.say("workshop.map-keys")}">${picture}</div>
</div>
