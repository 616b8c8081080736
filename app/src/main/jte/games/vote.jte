@import java.util.List
@import parlour.app.RoomScene
@import parlour.room.ShortlistRound
@import parlour.text.Plural
@param parlour.web.Page page
@param List<ShortlistRound.Nominee> games
@param List<ShortlistRound.Nominee> ticked
@param List<RoomScene> rooms
@param String problem
!{RoomScene free = rooms.stream().filter(scene -> !scene.isMidGame()).findFirst().orElse(null);}
@template.layout(page = page, title = "Put it to a vote", styles = "games/games", width = "narrow", content = @`
    <h1>Put it to a vote</h1>
    <p class="lead">Everyone in the room sees these games on their phone, and votes for one.</p>
    @if(!problem.isEmpty())<p class="notice bad" role="alert">${problem}</p>@endif
    <form class="card stack" method="post" action="/games/vote">
        @template.csrf(page = page)
        @template.once()
        <fieldset class="nominees">
            <legend>Tick 2 to ${ShortlistRound.MOST} games</legend>
            @for(int number = 0; number < games.size(); number++)
                !{var game = games.get(number);}
                <label><input type="checkbox" name="game" value="${number}" checked="${ticked.contains(game)}"><span>@template.rooms.nominee(page = page, game = game)</span></label>
                <input type="hidden" name="name-${number}" value="${game.name()}">
                <input type="hidden" name="players-${number}" value="${game.players()}">
                <input type="hidden" name="minutes-${number}" value="${game.minutes()}">
            @endfor
        </fieldset>
        <fieldset class="nominees">
            <legend>Which room?</legend>
            @for(RoomScene scene : rooms)
                <label>
                    <input type="radio" name="room" value="${scene.code().letters()}${scene.isMidGame() ? " " + scene.room().round().copy() : ""}" checked="${scene == free}">
                    <span>${scene.code().letters()}, with ${Plural.of(scene.room().roster().players().size(), "player")}@if(scene.isMidGame()) <small>This ends <cite>${scene.room().round().title()}</cite> and loses its answers</small>@endif</span>
                </label>
            @endfor
            <label><input type="radio" name="room" value="new" checked="${free == null}"><span>A new room</span></label>
        </fieldset>
        <button>Start the vote</button>
    </form>
`)
