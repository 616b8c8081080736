<%-- One pupil's words for a cloze, with their marks. It has no answers, so the pupil may see it too. --%>
@param parlour.web.Page page
@param parlour.classes.ClozeWork cloze
<table class="cloze-marks">
    <thead><tr><th scope="col">${page.say("cloze.column.gap")}</th><th scope="col">${page.say("cloze.column.first")}</th><th scope="col">${page.say("cloze.column.now")}</th></tr></thead>
    @for(int gap = 0; gap < cloze.gaps(); gap++)
        <tr>
            <th scope="row">${gap + 1}</th>
            @for(boolean first : java.util.List.of(true, false))
                !{var mark = (first ? cloze.first() : cloze.latest()).get(gap);}
                <td><b class="${mark.keyword()}" role="img" aria-label="${mark.title().in(page.language())}">${mark.sign()}</b> <bdi>${(first ? cloze.attempt().first() : cloze.attempt().latest()).get(gap)}</bdi></td>
            @endfor
        </tr>
    @endfor
</table>
