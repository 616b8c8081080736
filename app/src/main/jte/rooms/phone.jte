@import parlour.room.*
@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param Player me
<p class="phone-badge spread">
    <strong><img src="/assets/site/logo.svg" alt="" width="28" height="28"><bdi>${me.nickname()}</bdi></strong>
    <span class="room-code">${scene.code().letters()}</span>
</p>
@if(scene.room().round() instanceof FillRound)
    @template.rooms.phoneFill(page = page, scene = scene, me = me, round = scene.room().fill())
@elseif(scene.room().round() instanceof StoryRound)
    @template.rooms.phoneStory(page = page, scene = scene, me = me, ballot = scene.room().story().ballot(), turn = scene.game().orElseThrow().current())
@else
    <section id="waiting" class="card stack">
        <h1 data-announce>You’re in!</h1>
        <p>Watch the big screen. The game will appear here when it starts.</p>
    </section>
@endif
!{var mine = scene.room().handIns().by(me);}
@if(scene.room().round() == null || !mine.isEmpty())
    <section id="my-work" class="stack">
        @for(HandIns.HandIn piece : mine)
            <p class="notice good">You handed in <cite>${piece.title()}</cite>.</p>
        @endfor
        <p class="hint">You can <a href="/workshop">write a story</a> or <a href="/fill/make">make a fill-in</a>, and hand it in from there.</p>
    </section>
@endif
