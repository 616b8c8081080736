package parlour.web.classes;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.app.Checkers;
import parlour.app.RoomCopies;
import parlour.app.classes.Overview;
import parlour.app.classes.School;
import parlour.app.classes.UnfinishedCards;
import parlour.app.classes.Works.WorkCopy;
import parlour.classes.FillInWork;
import parlour.classes.Readthrough;
import parlour.classes.Task;
import parlour.classes.Work;
import parlour.room.RoomCopy;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.story.check.Report;
import parlour.story.files.StoryFiles;
import parlour.story.map.StoryMap;
import parlour.text.BadInputException;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;
import parlour.web.classes.Viewpoint.Role;
import parlour.web.rooms.RoomRoutes;

/** The teacher's page for one piece of work: to play it, read it, and decide what becomes of it. */
record MarkingRoutes(School school, Access access, TeacherPages pages, Viewpoints viewpoints, RoomRoutes rooms)
        implements Routes {
    private static final Duration CHECK_TIME = Duration.ofSeconds(2);

    @Override
    public void addTo(Router router) {
        viewpoints.get(Role.TEACHER, "", (visit, view, copy) -> show(visit, view, copy, router));
        viewpoints.get(
                Role.TEACHER, "/check", (visit, view, copy) -> visit.json(router.heavy(() -> check(visit, copy))));
        viewpoints.get(
                Role.TEACHER,
                "/media/{hash}",
                (visit, view, copy) ->
                        DraftRoutes.send(visit, school.media().get(view.work().pupil(), visit.path("hash"))));
        viewpoints.post(Role.TEACHER, "/hand-back", (visit, view, copy) -> {
            school.works().handBack(view.work());
            visit.redirect(view.address());
        });
        viewpoints.post(Role.TEACHER, "/shelve", (visit, view, copy) -> {
            requirePlayable(copy, router);
            school.readership().shelve(view.work(), copy.revision());
            visit.redirect(view.address());
        });
        viewpoints.post(Role.TEACHER, "/unshelve", (visit, view, copy) -> {
            school.readership().unshelve(view.work());
            visit.redirect(visit.has("listed") ? Access.addressOf(view.group()) + "/shelf" : view.address());
        });
        viewpoints.post(Role.TEACHER, "/room", (visit, view, copy) -> {
            requirePlayable(copy, router);
            rooms.send(visit, roomCopyOf(copy));
        });
        viewpoints.post(Role.TEACHER, "/delete", (visit, view, copy) -> {
            school.works().erase(view.work());
            visit.redirect(Notice.DELETED.at(
                    Access.addressOf(view.group()) + "/pupils/" + view.work().pupil()));
        });
    }

    private void show(Visit visit, Viewpoint view, WorkCopy copy, Router router) {
        List<Task> tasks = school.tasks().of(view.group().id());
        Optional<Task> task = tasks.stream()
                .filter(each -> each.id().equals(view.work().task()))
                .findFirst();
        StoryFiles files = school.works().files(copy);
        pages.render(
                visit,
                view.group(),
                "work",
                Map.of(
                        "view",
                        view,
                        "copy",
                        copy,
                        "task",
                        task,
                        "pile",
                        Overview.of(school, view.group(), task, Overview.Order.NAME)
                                .works(),
                        "history",
                        school.works().history(view.work()),
                        "files",
                        files,
                        "text",
                        view.work().kind() == Work.Kind.STORY
                                ? Optional.of(router.brief(() -> Readthrough.of(files)))
                                : Optional.empty(),
                        "conversations",
                        school.comments().on(copy)));
    }

    private Map<String, String> check(Visit visit, WorkCopy copy) {
        StoryFiles files = school.works().files(copy);
        Compilation compilation = Ink.compile(files);
        Report report = Checkers.shared(CHECK_TIME).check(compilation);
        Readthrough text = new Readthrough(compilation.outline());
        UnfinishedCards unfinished = UnfinishedCards.of(files, report);
        return Map.of(
                "report",
                        visit.fragment(
                                "classes/teacher/report",
                                Map.of("report", report, "text", text, "unfinished", unfinished)),
                "map",
                        compilation
                                .program()
                                .map(program -> StoryMap.of(program, report, Optional.empty())
                                        .stoppingShortIn(unfinished.ids())
                                        .svg())
                                .orElse(""));
    }

    private void requirePlayable(WorkCopy copy, Router router) {
        if (copy.work().kind() == Work.Kind.CLOZE) {
            throw new BadInputException("These are one pupil's answers to a cloze, which nobody else can play.");
        }
        if (copy.work().kind() == Work.Kind.STORY
                && router.heavy(
                        () -> Ink.compile(school.works().files(copy)).program().isEmpty())) {
            throw new BadInputException("Nobody can play this story until the mistakes in its ink are mended.");
        }
    }

    private RoomCopy roomCopyOf(WorkCopy copy) {
        return copy.work().kind() == Work.Kind.STORY
                ? RoomCopies.of(copy.title(), school.works().files(copy))
                : RoomCopies.of(FillInWork.in(copy.manuscript()).template());
    }
}
