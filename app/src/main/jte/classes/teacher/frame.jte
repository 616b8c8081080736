<%-- What is around each of a teacher's pages. They are in English. --%>
@import java.util.List
@param parlour.web.Page page
@param parlour.web.classes.TeacherFrame frame
@param String tab
@param String title
@param gg.jte.Content content
@param String styles = ""
@param String scripts = ""
@param String messages = ""
@template.layout(page = page, title = title + " · " + frame.group().name(), width = "wide", styles = (styles + " classes/classes classes/notes classes/teacher").strip(), scripts = scripts, messages = messages, content = @`
    <div class="teacher" lang="en">
        <div class="class-head no-print">
            <p class="class-name"><a href="/classes">Classes</a> <span aria-hidden="true">›</span> <b><bdi>${frame.group().name()}</bdi></b></p>
            <nav aria-label="This class">
                @for(List<String> each : List.of(List.of("", "Class"), List.of("/tasks", "Tasks"), List.of("/comments", "Comments"), List.of("/review", "Peer review"), List.of("/shelf", "Shelf"), List.of("/pupils", "Pupils and cards"), List.of("/settings", "Settings")))
                    <a href="${frame.address()}${each.get(0)}" aria-current="${tab.equals(each.get(0)) ? "page" : null}">${each.get(1)}@if(each.get(0).equals("/comments") && frame.held() > 0) <span class="badge warnings">${frame.held()}<span class="visually-hidden"> to approve</span></span>@endif</a>
                @endfor
            </nav>
        </div>
        @if(!frame.notices().isEmpty())
            <p class="notice good no-print" role="status">${String.join(" ", frame.notices())}</p>
        @endif
        ${content}
    </div>
`)
