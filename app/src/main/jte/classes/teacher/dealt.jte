<%-- Who is reviewing what, and whether they have commented. It keeps itself up to date. --%>
@import java.util.List
@param parlour.web.Page page
@param parlour.web.classes.TeacherFrame frame
@param List<parlour.classes.PeerReview> reviews
@param java.util.Map<String, parlour.classes.Work> works
@param List<parlour.classes.Conversation> conversations
<section id="dealt" class="card stack" data-live="${frame.address()}/review/dealt" data-every="5">
    <form class="spread" method="post" action="${frame.address()}/review/end" data-confirm="End the swap? Pupils will no longer see each other’s stories. The comments stay.">
        <h2>Who is reading what</h2>
        @template.csrf(page = page)
        <button class="quiet small">End the swap</button>
    </form>
    <table>
        <thead><tr><th scope="col">Reader</th><th scope="col">Story</th><th scope="col">Comments</th></tr></thead>
        <tbody>
            @for(var pupil : frame.roll().pupils())
                @for(var review : reviews)
                    !{var work = works.get(review.work());}
                    @if(review.reader().equals(pupil.id()) && work != null)
                        !{long said = conversations.stream().filter(each -> each.first().work().equals(work.id()) && each.first().author().equals(pupil.id())).count();}
                        <tr>
                            <th scope="row"><bdi>${frame.roll().label(pupil.id())}</bdi></th>
                            <td>@template.classes.teacher.link(frame = frame, work = work) by <bdi>${frame.roll().label(work.pupil())}</bdi></td>
                            <td>@if(said > 0)<span class="badge good">${said}</span>@else<span class="hint">not yet</span>@endif</td>
                        </tr>
                    @endif
                @endfor
            @endfor
        </tbody>
    </table>
</section>
