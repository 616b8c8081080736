package parlour.web.classes;

import java.util.Map;
import parlour.app.classes.ClozeTasks;
import parlour.app.classes.School;
import parlour.classes.Pupil;
import parlour.classes.Task;
import parlour.text.Message;
import parlour.text.NotFoundException;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;
import parlour.web.fill.PostedTemplate;

/** A cloze as a task: the pupil's form, which the server marks, and the teacher's report. */
record ClozeTaskRoutes(School school, Access access, TeacherPages pages) implements Routes {
    @Override
    public void addTo(Router router) {
        ClozeTasks clozes = new ClozeTasks(school);
        access.pupilGet("/tasks/{task}/cloze", (visit, pupil) -> {
            Task task = openTask(visit, pupil);
            visit.render(
                    "classes/pupil/cloze",
                    Map.of("task", task, "cloze", clozes.cloze(task), "attempt", clozes.attempt(task, pupil)));
        });
        access.pupilPost("/tasks/{task}/cloze", PostedTemplate.FORM_BYTES, (visit, pupil) -> {
            Task task = openTask(visit, pupil);
            clozes.mark(task, pupil, visit::field);
            visit.redirect("/me/tasks/" + task.id() + "/cloze#cloze-score");
        });
        access.teacherGet("/tasks/{task}/gaps", (visit, group) -> {
            Task task = school.tasks().get(group.id(), visit.path("task"));
            pages.render(visit, group, "gaps", Map.of("task", task, "report", clozes.report(task, group)));
        });
    }

    private Task openTask(Visit visit, Pupil pupil) {
        Task task = school.tasks().get(pupil.classId(), visit.path("task"));
        if (task.closed()) {
            throw new NotFoundException(Message.of("classes.noTask"));
        }
        return task;
    }
}
