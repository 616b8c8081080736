<%-- Carries a story or a template on to the next request, while the host answers a question about it. --%>
@import parlour.room.Script
@param Script script
@if(script.kind() == Script.Kind.STORY)
    <input type="hidden" name="draft" value="${parlour.story.files.StoryFiles.of(script.files()).json()}">
@else
    <input type="hidden" name="source" value="${script.text()}">
@endif
