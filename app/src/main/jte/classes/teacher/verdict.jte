<%-- A work's verdict as a badge, with its sentence. --%>
@import parlour.classes.Assessment.Grade
@param parlour.classes.Work work
!{var found = work.assessment();}
@if(found.grade() == Grade.UNKNOWN)
    <span class="hint">Checking…</span>
@else
    <span class="badge ${found.grade().name().toLowerCase(java.util.Locale.ROOT)}">${switch (found.grade()) {
        case GOOD -> work.kind() == parlour.classes.Work.Kind.STORY ? "Works" : "Done";
        case WARNINGS -> "Nearly";
        case PARTIAL -> "So far so good";
        case PROBLEMS -> "Has problems";
        default -> "Will not play";
    }}</span>
    @if(found.flagged())<span class="badge broken">Check the language</span>@endif
    @if(found.grade() != Grade.GOOD || work.kind() != parlour.classes.Work.Kind.STORY)<span class="hint verdict-line">${found.verdict().replaceFirst("^(Complete|Not checked): ", "")}</span>@endif
@endif
