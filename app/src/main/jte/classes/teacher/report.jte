<%-- What the checker says of a pupil's story. --%>
@param parlour.story.check.Report report
@param parlour.classes.Readthrough text
@param parlour.app.classes.UnfinishedCards unfinished
<p><span class="badge ${unfinished.isClean(report) ? "good" : report.passed() ? "warnings" : "problems"}">${unfinished.verdict(report)}</span></p>
@if(!unfinished.cards().isEmpty())
    <p><b>Not finished yet:</b> ${String.join(", ", unfinished.cards().stream().map(card -> card.title().isEmpty() ? "the beginning" : card.title()).toList())}</p>
@endif
@if(!report.problems().isEmpty())
    <ul>
        @for(var problem : report.problems().subList(0, Math.min(12, report.problems().size())))
            <li><b>${problem.kind().title()}</b> <span class="hint">${problem.scene().isEmpty() ? problem.position().toString() : "in " + text.outline().scene(problem.scene()).map(scene -> scene.title()).orElse(problem.scene())}</span> ${problem.message()}</li>
        @endfor
        @if(report.problems().size() > 12)<li>and ${report.problems().size() - 12} more</li>@endif
    </ul>
@endif
