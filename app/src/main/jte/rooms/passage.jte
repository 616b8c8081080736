@param parlour.web.Page page
@param parlour.story.play.Turn turn
@param parlour.story.view.MediaAddresses media
@param String language = ""
<div class="room-passage" lang="${language.isEmpty() ? null : language}">$unsafe{new parlour.story.view.PassageHtml(media, page.language()).of(turn)}</div>
