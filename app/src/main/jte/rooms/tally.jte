@param parlour.web.Page page
@param parlour.story.play.Option option
@param parlour.room.Ballot ballot
<b>${option.number()}</b>
<span>@template.stories.prose(prose = option.prose())</span>
<span class="room-votes">${page.say("room.votes", ballot.count(option.number()))}</span>
<progress max="${Math.max(1, ballot.votes().size())}" value="${ballot.count(option.number())}" aria-hidden="true"></progress>
