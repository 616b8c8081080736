<div class="room-gone card stack">
    <h1 data-announce>Thank you for playing</h1>
    <p>This room has closed, or you are not in it any more.</p>
    <a class="button" href="/rooms">Find another room</a>
</div>
