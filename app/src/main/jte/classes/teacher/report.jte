<%-- What the checker says of a pupil's story. --%>
@param parlour.story.check.Report report
@param parlour.classes.Readthrough text
<p><span class="badge ${report.isClean() ? "good" : report.passed() ? "warnings" : "problems"}">${report.verdict()}</span></p>
@if(!report.problems().isEmpty())
    <ul>
        @for(var problem : report.problems().subList(0, Math.min(12, report.problems().size())))
            <li><b>${problem.kind().title()}</b> <span class="hint">${problem.scene().isEmpty() ? problem.position().toString() : "in " + text.outline().scene(problem.scene()).map(scene -> scene.title()).orElse(problem.scene())}</span> ${problem.message()}</li>
        @endfor
        @if(report.problems().size() > 12)<li>and ${report.problems().size() - 12} more</li>@endif
    </ul>
@endif
