<%-- The part of a page that the server keeps up to date. The view is HTML that one of these templates made. --%>
@param parlour.web.Page page
@param String events
@param String view
<div class="room-notices no-print">
    <p id="room-problem" class="notice bad" role="alert" hidden></p>
</div>
<p id="room-news" class="visually-hidden" role="status"></p>
<noscript><p class="notice">${page.say("room.needs-script")}</p></noscript>
<div id="room" data-once data-events="${events}">
$unsafe{view}
</div>
