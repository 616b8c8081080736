@param parlour.web.Page page
@param parlour.app.RoomScene scene
!{var report = scene.report();}
@if(scene.room().cloze().closed())
    <p data-announce>The answers are on the screen and on everyone’s device.</p>
@else
    <p>${page.say("cloze.marked", report.marked(), report.pupils().size())} They can go on correcting them.</p>
    @template.rooms.act(page = page, scene = scene, action = "answers", id = "answers", confirm = "Show everyone the answers? Nobody can change theirs after that.", content = @`
        <button>Show the answers</button>
    `)
@endif
@template.fill.clozeReport(report = report)
