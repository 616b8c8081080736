@param parlour.web.Page page
@param parlour.room.ShortlistRound round
@param int number
<b>${number}</b>
<span>@template.rooms.nominee(page = page, game = round.games().get(number - 1))</span>
<span class="room-votes">${page.say("room.votes", round.ballot().count(number))}</span>
<progress max="${Math.max(1, round.ballot().votes().size())}" value="${round.ballot().count(number)}" aria-hidden="true"></progress>
