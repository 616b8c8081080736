package parlour.web.classes;

import java.util.List;
import java.util.Map;
import parlour.app.classes.School;
import parlour.app.classes.Works;
import parlour.app.classes.Works.WorkCopy;
import parlour.classes.FillInWork;
import parlour.classes.Pupil;
import parlour.classes.Task;
import parlour.classes.Work;
import parlour.fill.Template;
import parlour.fill.TypedWord;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;
import parlour.web.classes.Viewpoint.Role;
import parlour.web.fill.PostedTemplate;

/** What a pupil does from their own page: start a task, keep and hand in work, and play what they have been shown. */
record PupilRoutes(School school, Access access, Viewpoints viewpoints) implements Routes {
    @Override
    public void addTo(Router router) {
        access.pupilPost("/tasks/{task}/start", (visit, pupil) -> {
            Task task = school.tasks().get(pupil.classId(), visit.path("task"));
            if (task.kind() != Work.Kind.STORY || task.closed()) {
                throw new BadInputException(Message.of("classes.noTask"));
            }
            visit.redirect("/workshop?story="
                    + school.schoolwork().start(pupil, task, visit.language()).key());
        });
        access.pupilPost("/fill-ins", PostedTemplate.FORM_BYTES, (visit, pupil) -> keep(visit, pupil, router));
        viewpoints.get(Role.WRITER, "", (visit, view, copy) -> show(visit, view, copy, "work"));
        viewpoints.post(Role.WRITER, "/hand-in", this::handIn);
        viewpoints.post(Role.WRITER, "/take-back", (visit, view, copy) -> {
            requireTheirsToHandIn(view.work());
            school.works().handBack(view.work());
            CommentRoutes.acknowledge(visit, view);
        });
        viewpoints.post(Role.WRITER, "/bin", (visit, view, copy) -> {
            school.works().setBinned(view.work(), visit.field("binned").equals("yes"));
            CommentRoutes.acknowledge(visit, view);
        });
        viewpoints.post(Role.WRITER, "/erase", (visit, view, copy) -> {
            school.works().eraseOwn(view.work());
            if (visit.wantsJson()) {
                visit.status(204);
            } else {
                visit.redirect("/me");
            }
        });
        for (Role role : List.of(Role.REVIEWER, Role.READER)) {
            viewpoints.get(role, "", (visit, view, copy) -> show(visit, view, copy, "read"));
            viewpoints.get(role, "/media/{hash}", this::sendMedium);
        }
    }

    private void show(Visit visit, Viewpoint view, WorkCopy copy, String template) {
        visit.render(
                "classes/pupil/" + template,
                Map.of(
                        "view",
                        view,
                        "copy",
                        copy,
                        "tasks",
                        school.tasks().of(view.group().id()),
                        "conversations",
                        view.role() == Role.READER ? List.of() : CommentRoutes.readable(school, view, copy)));
    }

    private void keep(Visit visit, Pupil pupil, Router router) {
        Template template = PostedTemplate.read(visit, router);
        List<String> words = visit.fields("word").stream().map(TypedWord::clean).toList();
        if (!words.isEmpty() && words.size() != template.questions().size()) {
            throw new BadInputException(Message.of("classes.wordsMissing"));
        }
        visit.redirect("/me/works/"
                + school.schoolwork()
                        .keep(pupil, new FillInWork(template, words))
                        .key());
    }

    private void handIn(Visit visit, Viewpoint view, WorkCopy copy) {
        requireTheirsToHandIn(view.work());
        String task = visit.has("task") ? visit.field("task") : view.work().task();
        if (!task.isEmpty()
                && school.tasks().get(view.group().id(), task).kind()
                        != view.work().kind()) {
            throw new BadInputException(Message.of("classes.noTask"));
        }
        school.works().handIn(view.work(), task);
        CommentRoutes.acknowledge(visit, view);
    }

    /** A cloze is handed in as it is marked. Taking it back would let a pupil erase their first try. */
    private static void requireTheirsToHandIn(Work work) {
        if (work.kind() == Work.Kind.CLOZE) {
            throw new BadInputException(Message.of("classes.teacherHasIt"));
        }
    }

    /** Only what this revision shows: its writer's other pictures are not the reader's to see. */
    private void sendMedium(Visit visit, Viewpoint view, WorkCopy copy) {
        String hash = visit.path("hash");
        if (copy.manuscript().media().stream().noneMatch(file -> file.hash().equals(hash))) {
            throw Works.noSuchWork();
        }
        DraftRoutes.send(visit, school.media().get(view.work().pupil(), hash));
    }
}
