@param parlour.story.play.Option option
@param parlour.room.Ballot ballot
<b>${option.number()}</b>
<span>@template.stories.prose(prose = option.prose())</span>
<span class="room-votes">${parlour.text.Plural.of(ballot.count(option.number()), "vote")}</span>
<progress max="${Math.max(1, ballot.votes().size())}" value="${ballot.count(option.number())}" aria-hidden="true"></progress>
