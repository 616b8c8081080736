@import parlour.fill.page.ClozeHtml
@param parlour.web.Page page
@param parlour.app.RoomScene scene
@param parlour.fill.cloze.ClozeAttempt attempt
!{var cloze = scene.cloze().orElseThrow();}
@if(scene.room().cloze().closed())
    <h1 id="answers" data-announce>${page.say("cloze.the-answers")}</h1>
    <div id="review">$unsafe{ClozeHtml.review(cloze, attempt, page.language())}</div>
@else
    <h1 id="gaps" data-announce>${page.say("cloze.untitled")}</h1>
    @template.rooms.act(page = page, scene = scene, under = "join", action = "gaps", layout = "stack", id = "gaps-" + scene.room().turn(), keep = true, content = @`
        $unsafe{ClozeHtml.task(cloze, attempt, page.language())}
        <p class="hint">${page.say("cloze.teacher-sees")}</p>
    `)
@endif
