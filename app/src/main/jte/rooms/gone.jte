@param parlour.web.Page page
<div class="room-gone card stack">
    <h1 data-announce>${page.say("room.gone.title")}</h1>
    <p>${page.say("room.gone.why")}</p>
    <a class="button" href="/rooms">${page.say("room.gone.another")}</a>
</div>
