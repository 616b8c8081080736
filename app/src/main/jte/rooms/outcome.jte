@import parlour.story.play.Prompt
@param Prompt prompt
@if(prompt instanceof Prompt.Ended ended)
    ${ended.ending().announcement().isEmpty() ? "The end" : ended.ending().announcement()}
@else
    The story has got stuck
@endif
