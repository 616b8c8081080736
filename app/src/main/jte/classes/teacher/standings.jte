<%-- The part of the class page that keeps itself up to date. --%>
@import java.util.List
@import java.util.Locale
@import parlour.app.classes.Overview.Order
@import parlour.classes.Assessment.Grade
@import parlour.classes.Work
@import parlour.text.Plural
@import parlour.web.Links
@param parlour.web.Page page
@param parlour.web.classes.TeacherFrame frame
@param parlour.app.classes.Overview overview
@param String task
@param Order order
!{int size = overview.standings().size();}
!{int most = overview.mostWords();}
!{List<String> headings = List.of("Pupil", "Last edit", "Words", "Scenes", "Endings", "Verdict", "Handed in");}
<div id="standings" class="stack" data-live="${Links.of(frame.address() + "/live", "task", task, "sort", order.name().toLowerCase(Locale.ROOT))}" data-every="3">
    <ul class="figures">
        <li><b>${overview.count(overview::isBeingWritten)}</b> writing now</li>
        <li><b>${size - overview.works().size()}</b> not started</li>
        <li><b>${overview.count(work -> work.assessment().needsMending())}</b> may need help</li>
        <li><b>${overview.count(Work::isHandedIn)}<small> of ${size}</small></b> handed in</li>
        @if(frame.held() > 0)
            <li class="waiting"><a href="${frame.address()}/comments"><b>${frame.held()}</b> ${frame.held() == 1 ? "comment" : "comments"} to approve</a></li>
        @endif
    </ul>
    <table class="standings card">
        <thead>
            <tr>
                @for(Order each : Order.values())
                    <th scope="col" class="by-${each.name().toLowerCase(Locale.ROOT)}" aria-sort="${each == order ? "ascending" : null}"><a href="${Links.of(frame.address(), "task", task, "sort", each.name().toLowerCase(Locale.ROOT))}">${headings.get(each.ordinal())}</a></th>
                    @if(each == Order.NAME)<th scope="col" class="by-work">Work</th>@endif
                @endfor
            </tr>
        </thead>
        <tbody>
            @for(var standing : overview.standings())
                <tr id="pupil-${standing.pupil().id()}">
                    <th scope="row"><a href="${frame.address()}/pupils/${standing.pupil().id()}"><bdi>${standing.label()}</bdi></a></th>
                    @if(standing.work().isEmpty())
                        <td colspan="7" class="hint">Not started</td>
                    @else
                        !{Work work = standing.work().get();}
                        !{boolean counted = work.assessment().grade() != Grade.UNKNOWN;}
                        !{boolean story = counted && work.kind() == Work.Kind.STORY;}
                        <td class="work">
                            @template.classes.teacher.link(frame = frame, work = work)
                            @if(standing.answered())<span class="badge warnings">Answered you</span>@endif
                            <span class="hint verdict-line">${String.join(" · ", java.util.stream.Stream.of(standing.comments() > 0 ? Plural.of(standing.comments(), "comment") : "", work.shelved() > 0 ? "on the shelf" : "", standing.others() > 0 ? Plural.of(standing.others(), "other piece") : "").filter(part -> !part.isEmpty()).toList())}</span>
                        </td>
                        <td class="edited ${overview.isBeingWritten(work) ? "writing" : ""}">${parlour.web.classes.Ago.of(work.changedAt(), overview.now()).toString()}</td>
                        <td class="count" data-unit="${!counted ? null : work.assessment().words() == 1 ? "word" : "words"}">${counted ? Plural.grouped(work.assessment().words()) : ""}<progress aria-hidden="true" max="${most}" value="${work.assessment().words()}"></progress></td>
                        <td class="count" data-unit="${!story ? null : work.assessment().scenes() == 1 ? "scene" : "scenes"}">${story ? String.valueOf(work.assessment().scenes()) : ""}</td>
                        <td class="count" data-unit="${!story ? null : work.assessment().endings() == 1 ? "ending" : "endings"}">${story ? String.valueOf(work.assessment().endings()) : ""}</td>
                        <td class="verdict">@template.classes.teacher.verdict(work = work)</td>
                        <td class="handed">@if(work.isHandedIn())<span class="badge good">Handed in</span> @if(work.handedIn() != work.revision())<span class="hint verdict-line">changed since</span>@endif@endif</td>
                    @endif
                </tr>
            @endfor
        </tbody>
    </table>
</div>
