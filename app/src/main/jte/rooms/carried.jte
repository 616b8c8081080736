<%-- Carries a story or a template on to the next request, while the host answers a question about it. --%>
@import parlour.room.RoomCopy
@param RoomCopy copy
@if(copy instanceof RoomCopy.OfStory story)
    <input type="hidden" name="draft" value="${story.files().json()}">
@elseif(copy instanceof RoomCopy.OfFillIn fillIn)
    <input type="hidden" name="source" value="${fillIn.source()}">
@endif
