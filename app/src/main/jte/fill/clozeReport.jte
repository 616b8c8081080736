<%-- What a teacher is told of a cloze: the gaps most missed, and each pupil's score. It shows the answers. --%>
@param parlour.fill.cloze.ClozeReport report
!{var cloze = report.cloze();}
!{int gaps = cloze.answers().size();}
!{var missed = report.missedGaps();}
<div class="cloze-report stack" lang="en">
<div class="scroll" role="region" aria-label="The gaps most missed" tabindex="0">
<table>
<caption>The gaps most missed, at the first try</caption>
@if(missed.isEmpty())
    <tr><td class="hint">${report.marked() == 0 ? "Nobody has checked their answers yet." : "Nobody missed any."}</td></tr>
@else
    <thead><tr><th scope="col">Gap</th><th scope="col">In the text</th><th scope="col">Missed by</th><th scope="col">They wrote</th></tr></thead>
@endif
@for(var gap : missed)
    <tr>
    <th scope="row">${gap.number()}</th>
    <td lang="${cloze.template().language()}" dir="auto"><span class="hint">${gap.before()}</span><b>${gap.answer()}</b><span class="hint">${gap.after()}</span></td>
    <td>${gap.missed()} of ${report.marked()}</td>
    <td><bdi>${gap.instead().isEmpty() ? "nothing" : String.join(", ", gap.instead())}</bdi></td>
    </tr>
@endfor
</table>
</div>
<div class="scroll" role="region" aria-label="Scores" tabindex="0">
<table>
<caption>Scores, out of ${gaps}</caption>
<thead><tr><th scope="col">Pupil</th><th scope="col">First try</th><th scope="col">Now</th><th scope="col">Tries</th></tr></thead>
@for(var pupil : report.pupils())
    <tr>
    <th scope="row"><bdi>${pupil.name()}</bdi></th>
    @if(pupil.attempt().hasBegun())
        <td>${cloze.score(pupil.attempt().first())}</td>
        <td>${cloze.score(pupil.attempt().latest())}</td>
        <td>${pupil.attempt().tries()}</td>
    @else
        <td colspan="3" class="hint">Not checked yet</td>
    @endif
    </tr>
@endfor
</table>
</div>
</div>
