package parlour.web.classes;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import parlour.app.Installation;
import parlour.app.classes.School;
import parlour.app.classes.Tasks;
import parlour.classes.SchoolClass;
import parlour.classes.Task;
import parlour.classes.Work;
import parlour.fill.Template;
import parlour.library.ShelvedStory;
import parlour.story.files.StoryFiles;
import parlour.story.files.StoryLimits;
import parlour.text.BadInputException;
import parlour.text.TextFiles;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Upload;
import parlour.web.Visit;
import parlour.web.fill.PostedTemplate;
import parlour.workshop.Opening;

/** Lets a teacher set, reword, put away and delete tasks. */
record TaskRoutes(Installation installation, School school, Access access, TeacherPages pages) implements Routes {
    @Override
    public void addTo(Router router) {
        access.teacherGet("/tasks", this::show);
        access.teacherPost("/tasks", StoryLimits.FORM_BYTES, (visit, group) -> {
            Task task = set(visit, group, router);
            visit.redirect(Notice.SET.at(Access.addressOf(group) + "?task=" + task.id()));
        });
        access.teacherPost("/tasks/{task}", (visit, group) -> {
            school.tasks().reword(task(visit, group), visit.field("title"), visit.field("instructions"));
            visit.redirect(Notice.SAVED.at(Access.addressOf(group) + "/tasks"));
        });
        access.teacherPost("/tasks/{task}/closed", (visit, group) -> {
            school.tasks().setClosed(task(visit, group), visit.field("closed").equals("yes"));
            visit.redirect(Access.addressOf(group) + "/tasks");
        });
        access.teacherPost("/tasks/{task}/delete", (visit, group) -> {
            school.tasks().delete(task(visit, group));
            visit.redirect(Notice.DELETED.at(Access.addressOf(group) + "/tasks"));
        });
    }

    private void show(Visit visit, SchoolClass group) {
        pages.render(
                visit,
                group,
                "tasks",
                Map.of(
                        "tasks", school.tasks().of(group.id()),
                        "works", school.works().in(group),
                        "stories",
                                installation.stories().list().stream()
                                        .filter(ShelvedStory::hasInk)
                                        .toList(),
                        "templates", installation.templates().all()));
    }

    /**
     * The field {@code starter} is {@code story} or {@code fill}, with a colon and a name for one from the library. The
     * form of {@code /fill/make} has its template instead.
     */
    private Task set(Visit visit, SchoolClass group, Router router) {
        Tasks tasks = school.tasks();
        String title = visit.field("title");
        String instructions = visit.field("instructions");
        if (visit.has("source") || visit.has("picks")) {
            Template made = PostedTemplate.read(visit, router);
            String untitled = visit.language().say(made.isCloze() ? "cloze.untitled" : "paper.untitled");
            return tasks.set(group, made.title().isBlank() ? untitled : made.title(), instructions, made);
        }
        Optional<Upload> file = visit.upload("file");
        if (file.isPresent()) {
            return tasks.set(group, title, instructions, router.heavy(() -> open(file.get())));
        }
        String[] starter = visit.field("starter").split(":", 2);
        Work.Kind kind = starter[0].equals("fill") ? Work.Kind.FILL : Work.Kind.STORY;
        if (starter.length == 1) {
            return tasks.set(group, kind, title, instructions);
        }
        return kind == Work.Kind.FILL
                ? tasks.set(
                        group,
                        title,
                        instructions,
                        installation.templates().get(starter[1]).template())
                : tasks.set(group, title, instructions, installation.stories().ink(starter[1]));
    }

    private Task task(Visit visit, SchoolClass group) {
        return school.tasks().get(group.id(), visit.path("task"));
    }

    private static StoryFiles open(Upload file) {
        Opening.Opened opened;
        try (InputStream in = file.open()) {
            opened = new Opening().add(file.name(), in.readAllBytes()).open(StoryFiles.of("story.ink", ""));
        } catch (IOException e) {
            throw TextFiles.cannotRead(file.name(), e);
        }
        if (opened.stories().size() > 1) {
            throw new BadInputException(
                    file.name() + " holds several stories. Open it in the workshop, and download one.");
        } else if (!opened.notes().isEmpty()) {
            throw new BadInputException(opened.notes().get(0)
                    + " Open the file in the workshop to see what pupils would get, and download it from there.");
        }
        return opened.stories().get(0);
    }
}
