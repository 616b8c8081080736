<%-- The hidden fields that say which game a form belongs to. --%>
@param parlour.web.Page page
@param parlour.web.fill.Game game
@template.csrf(page = page)
@if(game.isMade())
    <input type="hidden" name="source" value="${game.source()}">
@else
    <input type="hidden" name="template" value="${game.name()}">
@endif
