@import parlour.story.view.PassageHtml
@import parlour.web.stories.ServedMedia
@param parlour.story.play.Turn turn
@param String pictures = ""
@param parlour.text.Language language = parlour.text.Language.ENGLISH
<div class="room-passage">$unsafe{new PassageHtml(ServedMedia.ofStoryCalled(pictures), language).of(turn)}</div>
