<%-- The part of a page that the server keeps up to date. The view is HTML that one of these templates made. --%>
@param String events
@param String view
<div class="room-notices no-print">
    <p id="room-offline" class="notice" role="status" hidden>Trying to reach the room…</p>
    <p id="room-problem" class="notice bad" role="alert" hidden></p>
</div>
<p id="room-news" class="visually-hidden" role="status"></p>
<p class="notice without-script">This page needs JavaScript to keep up by itself. Reload it to see what is new.</p>
<div id="room" data-events="${events}">
$unsafe{view}
</div>
