@import parlour.story.play.Prompt
@param parlour.web.Page page
@param Prompt prompt
@if(prompt instanceof Prompt.Ended ended)
    ${ended.ending().announcement().isEmpty() ? page.say("room.the-end") : ended.ending().announcement()}
@else
    ${page.say("room.stuck")}
@endif
