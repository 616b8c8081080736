package parlour.app.classes;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import parlour.classes.ClassRoll;
import parlour.classes.ClozeWork;
import parlour.classes.FillInWork;
import parlour.classes.Pupil;
import parlour.classes.SchoolClass;
import parlour.classes.Task;
import parlour.classes.Work;
import parlour.fill.cloze.Cloze;
import parlour.fill.cloze.ClozeAttempt;
import parlour.fill.cloze.ClozeReport;
import parlour.fill.cloze.ClozeReport.Entrant;
import parlour.text.Message;
import parlour.text.NotFoundException;

/** Marks pupils' words for a cloze that was set as a task, and tells the teacher how they did. */
public record ClozeTasks(School school) {
    /** The exercise that a task sets, with its answers. */
    public Cloze cloze(Task task) {
        return school.tasks()
                .starter(task)
                .filter(starter -> task.kind() == Work.Kind.CLOZE)
                .map(starter -> Cloze.of(FillInWork.in(starter).template()))
                .orElseThrow(() -> new NotFoundException(Message.of("classes.noTask")));
    }

    /** What a pupil has made of it so far. */
    public ClozeAttempt attempt(Task task, Pupil pupil) {
        return attemptIn(Tasks.answerTo(task, school.works().by(pupil)));
    }

    /** Marks the words in a pupil's form, and hands them in. */
    public void mark(Task task, Pupil pupil, UnaryOperator<String> fields) {
        Cloze cloze = cloze(task);
        Works works = school.works();
        Optional<Work> earlier = Tasks.answerTo(task, works.by(pupil));
        ClozeAttempt before = attemptIn(earlier);
        ClozeAttempt attempt = before.then(cloze.posted(fields));
        if (attempt.equals(before)) {
            earlier.ifPresent(work -> works.handIn(work, task.id()));
            return;
        }
        var version =
                Works.version(task.title(), "", ClozeWork.of(cloze, attempt).manuscript());
        works.handIn(
                earlier.map(work -> works.revise(pupil, work, version))
                        .orElseGet(() -> works.begin(pupil, Work.Kind.CLOZE, task.id(), version)),
                task.id());
    }

    /** Every pupil's score, and the gaps most missed. */
    public ClozeReport report(Task task, SchoolClass group) {
        ClassRoll roll = school.classes().roll(group);
        Map<String, List<Work>> byPupil = school.works().in(group).stream().collect(Collectors.groupingBy(Work::pupil));
        return new ClozeReport(
                cloze(task),
                roll.pupils().stream()
                        .map(pupil -> new Entrant(
                                roll.label(pupil.id()),
                                attemptIn(Tasks.answerTo(task, byPupil.getOrDefault(pupil.id(), List.of())))))
                        .toList());
    }

    private ClozeAttempt attemptIn(Optional<Work> work) {
        return work.filter(found -> found.kind() == Work.Kind.CLOZE)
                .map(found ->
                        ClozeWork.in(school.works().newest(found).manuscript()).attempt())
                .orElse(ClozeAttempt.NONE);
    }
}
