package parlour.web.classes;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import parlour.app.classes.School;
import parlour.classes.Conversation;
import parlour.classes.SchoolClass;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** Lets a teacher read every comment in the class, and approve those that are held. */
record ModerationRoutes(School school, Access access, TeacherPages pages) implements Routes {
    private static final int COMMENTS_A_PAGE = 60;

    @Override
    public void addTo(Router router) {
        access.teacherGet("/comments", this::show);
        access.teacherPost("/comments/hold", (visit, group) -> {
            school.classes().holdComments(group, visit.field("hold").equals("yes"));
            visit.redirect(Access.addressOf(group) + "/comments");
        });
        // The form names what the teacher has read, so that nothing written since is let through unseen.
        access.teacherPost("/comments/approve", (visit, group) -> {
            school.comments().approve(group, visit.fields("comment"));
            visit.redirect(Access.addressOf(group) + "/comments");
        });
    }

    private void show(Visit visit, SchoolClass group) {
        List<Conversation> all = school.comments().in(group).stream()
                .sorted(Comparator.comparing(Conversation::isHeld)
                        .thenComparing(conversation -> conversation.last().madeAt())
                        .reversed())
                .toList();
        int from = Math.max(0, visit.number("from", 0));
        pages.render(
                visit,
                group,
                "comments",
                Map.of(
                        "conversations",
                                all.stream().skip(from).limit(COMMENTS_A_PAGE).toList(),
                        "works", school.works().byId(group),
                        "next", all.size() - from > COMMENTS_A_PAGE ? from + COMMENTS_A_PAGE : 0));
    }
}
