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
@elseif(scene.room().round() instanceof ClozeRound)
    @template.rooms.phoneCloze(page = page, scene = scene, attempt = scene.room().cloze().attemptOf(me))
@elseif(scene.room().round() instanceof ShortlistRound)
    @template.rooms.phoneShortlist(page = page, scene = scene, me = me, round = scene.room().shortlist())
@elseif(scene.room().round() instanceof StoryRound)
    @template.rooms.phoneStory(page = page, scene = scene, me = me, ballot = scene.room().story().ballot(), turn = scene.game().orElseThrow().current())
@else
    <section id="waiting" class="card stack">
        <h1 data-announce>${page.say("room.in")}</h1>
        @if(scene.room().settings().handsOutNames())
            <p class="lead">${page.say("room.your-name", me.nickname())}</p>
        @endif
        <p>${page.say("room.watch")}</p>
    </section>
@endif
!{var mine = scene.room().handIns().by(me);}
@if(scene.room().round() == null || !mine.isEmpty())
    <section id="my-work" class="stack">
        @for(HandIns.HandIn piece : mine)
            <p class="notice good">${page.say("room.handed-in", scene.room().handIns().label(piece))}</p>
        @endfor
        <p class="hint">${page.say("room.own-work")}</p>
        <p class="row"><a href="/workshop">${page.say("room.own-work.story")}</a> <a href="/fill/make">${page.say("room.own-work.fill")}</a></p>
    </section>
@endif
