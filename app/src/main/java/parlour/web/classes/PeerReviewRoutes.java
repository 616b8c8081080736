package parlour.web.classes;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.app.classes.Overview;
import parlour.app.classes.School;
import parlour.classes.SchoolClass;
import parlour.classes.Task;
import parlour.classes.Work;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** Lets a teacher swap stories among pupils, and see who has reviewed what. */
record PeerReviewRoutes(School school, Access access, TeacherPages pages) implements Routes {
    @Override
    public void addTo(Router router) {
        access.teacherGet("/review", this::show);
        access.teacherPost("/review", (visit, group) -> {
            List<Work> stories = visit.fields("work").stream()
                    .distinct()
                    .map(id -> school.works().get(group.id(), id))
                    .filter(work -> work.kind() == Work.Kind.STORY)
                    .toList();
            school.readership().swap(group, school.classes().pupils(group), stories, visit.number("each"));
            school.classes().holdComments(group, visit.has("hold"));
            visit.redirect(Notice.SWAPPED.at(Access.addressOf(group) + "/review"));
        });
        access.teacherGet(
                "/review/dealt",
                (visit, group) -> pages.render(
                        visit,
                        group,
                        "dealt",
                        Map.of(
                                "reviews", school.readership().reviews(group.id()),
                                "works", school.works().byId(group),
                                "conversations", school.comments().in(group))));
        access.teacherPost("/review/end", (visit, group) -> {
            school.readership().endSwap(group);
            visit.redirect(Access.addressOf(group) + "/review");
        });
    }

    private void show(Visit visit, SchoolClass group) {
        List<Task> tasks = school.tasks().of(group.id()).stream()
                .filter(task -> task.kind() == Work.Kind.STORY)
                .toList();
        Optional<Task> task = tasks.stream()
                .filter(each -> each.id().equals(visit.query("task")))
                .findFirst();
        Map<String, Work> works = school.works().byId(group);
        List<Work> stories = school.classes().roll(group).pupils().stream()
                .flatMap(pupil -> works.values().stream()
                        .filter(work -> work.pupil().equals(pupil.id()) && work.kind() == Work.Kind.STORY)
                        .filter(work -> !work.binned())
                        .max(Comparator.comparing(Work::changedAt))
                        .stream())
                .toList();
        List<Work> offered = task.isEmpty()
                ? stories
                : Overview.of(school, group, task, Overview.Order.NAME).works();
        pages.render(
                visit,
                group,
                "review",
                Map.of(
                        "tasks", tasks,
                        "task", task.map(Task::id).orElse(""),
                        "offered", school.assessments().fresh(offered),
                        "reviews", school.readership().reviews(group.id()),
                        "works", works,
                        "conversations", school.comments().in(group)));
    }
}
