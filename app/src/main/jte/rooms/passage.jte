@param parlour.web.Page page
@param parlour.story.play.Turn turn
@param parlour.story.view.MediaAddresses media
<div class="room-passage">$unsafe{new parlour.story.view.PassageHtml(media, page.language()).of(turn)}</div>
