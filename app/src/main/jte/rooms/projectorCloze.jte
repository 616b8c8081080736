<%-- No name, score or word of a pupil's is shown here. --%>
@param parlour.web.Page page
@param parlour.app.RoomScene scene
!{var report = scene.report();}
!{boolean closed = scene.room().cloze().closed();}
!{String heading = closed ? page.say("cloze.the-answers") : page.say("cloze.untitled");}
<section id="cloze-${closed ? "key" : "gaps"}" class="screen-stage screen-reveal" tabindex="0" aria-label="${heading}" data-fit>
    <h1 class="visually-hidden" data-announce>${heading}</h1>
    $unsafe{parlour.fill.page.ClozeHtml.sheet(report.cloze(), closed, page.language())}
</section>
<footer id="steps" class="screen-steps spread">
    @if(!closed)
        <span>${page.say("cloze.marked", report.marked(), report.pupils().size())}</span>
    @elseif(!report.missedGaps().isEmpty())
        <span>${page.say("cloze.hardest", String.join(", ", report.missedGaps().stream().limit(3).map(gap -> gap.number() + " (" + gap.answer() + ")").toList()))}</span>
    @endif
</footer>
