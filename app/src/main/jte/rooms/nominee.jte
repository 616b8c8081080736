<%-- A game on a shortlist. --%>
@param parlour.web.Page page
@param parlour.room.ShortlistRound.Nominee game
<bdi>${game.name()}</bdi>
@if(!game.players().isEmpty() || !game.minutes().isEmpty())
    <small class="nominee-facts">@if(!game.players().isEmpty())${page.say("shortlist.players", game.players())}@endif${game.players().isEmpty() || game.minutes().isEmpty() ? "" : " · "}@if(!game.minutes().isEmpty())${page.say("shortlist.minutes", game.minutes())}@endif</small>
@endif
