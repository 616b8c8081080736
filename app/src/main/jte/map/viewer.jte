<%-- A window on a map, with the buttons that zoom it. --%>
@param gg.jte.Content picture
@param gg.jte.Content tools
<div class="viewer">
  <div class="spread no-print">
    <div class="row zoom needs-script">
      <button type="button" class="quiet small" data-zoom="out" aria-label="Zoom out">−</button>
      <button type="button" class="quiet small" data-zoom="in" aria-label="Zoom in">+</button>
      <button type="button" class="quiet small" data-zoom="fit">Fit it all in</button>
    </div>
    ${tools}
  </div>
  <div class="window" tabindex="0" role="group" aria-label="The map. Arrow keys move it; plus and minus zoom.">${picture}</div>
</div>
