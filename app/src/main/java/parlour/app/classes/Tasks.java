package parlour.app.classes;

import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import parlour.classes.FillInWork;
import parlour.classes.Manuscript;
import parlour.classes.Pupil;
import parlour.classes.Quotas;
import parlour.classes.Register;
import parlour.classes.SchoolClass;
import parlour.classes.Task;
import parlour.classes.Work;
import parlour.fill.Template;
import parlour.store.TaskStore;
import parlour.story.files.StoryFiles;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.NotFoundException;
import parlour.text.TooLargeException;

/** Sets tasks, and gives each pupil their own copy of the starter. */
public final class Tasks {
    private final TaskStore store;
    private final ClassMedia media;
    private final Clock clock;

    Tasks(TaskStore store, ClassMedia media, Clock clock) {
        this.store = store;
        this.media = media;
        this.clock = clock;
    }

    /** The work that stands for one pupil in a task: what they handed in, or else what they last changed. */
    public static Optional<Work> answerTo(Task task, List<Work> theirs) {
        return theirs.stream()
                .filter(work -> work.task().equals(task.id()) && (!work.binned() || work.isHandedIn()))
                .max(Comparator.comparing(Work::isHandedIn).thenComparing(Work::changedAt));
    }

    /** Sets a task that pupils begin with nothing. */
    public Task set(SchoolClass group, Work.Kind kind, String title, String instructions) {
        Task task = task(group, kind, title, instructions, false);
        store.add(task, "");
        return task;
    }

    /** Sets a story to carry on with. The task keeps a copy, which no later edit in the library changes. */
    public Task set(SchoolClass group, String title, String instructions, StoryFiles starter) {
        Task task = task(group, Work.Kind.STORY, title, instructions, true);
        store.add(task, Manuscript.of(starter).json());
        try {
            media.take(group.id(), task.id(), starter);
        } catch (BadInputException refused) {
            store.delete(task.id());
            throw refused;
        }
        return task;
    }

    /** Sets a fill-in to give words for, or a cloze, whose starter holds its answers and is never sent to a pupil. */
    public Task set(SchoolClass group, String title, String instructions, Template starter) {
        Task task = task(group, starter.isCloze() ? Work.Kind.CLOZE : Work.Kind.FILL, title, instructions, true);
        store.add(task, new FillInWork(starter, List.of()).manuscript().json());
        return task;
    }

    /** A class's tasks, the newest first. */
    public List<Task> of(String classId) {
        return store.of(classId);
    }

    /** The tasks that a pupil is asked to do, the newest first. */
    public List<Task> openTo(Pupil pupil) {
        return of(pupil.classId()).stream().filter(task -> !task.closed()).toList();
    }

    /** One of a class's tasks. */
    public Task get(String classId, String id) {
        return of(classId).stream()
                .filter(task -> task.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new NotFoundException(Message.of("classes.noTask")));
    }

    /** What a task starts pupils off with. */
    public Optional<Manuscript> starter(Task task) {
        return Optional.of(store.starter(task.id()))
                .filter(json -> !json.isEmpty())
                .map(Manuscript::parse);
    }

    /** Changes what a task says. */
    public void reword(Task task, String title, String instructions) {
        store.reword(task.id(), title(title), instructions(instructions));
    }

    /** Puts a task away, or brings it back. */
    public void setClosed(Task task, boolean closed) {
        store.setClosed(task.id(), closed);
    }

    /** Deletes a task. The work that was done for it stays. */
    public void delete(Task task) {
        store.delete(task.id());
    }

    static String title(String typed) {
        return Register.line(typed, "The title of a task", Quotas.TITLE_LENGTH);
    }

    static String instructions(String typed) {
        if (typed.length() > Quotas.INSTRUCTIONS_LENGTH) {
            throw new TooLargeException("Instructions can have at most 5,000 characters.");
        }
        return typed.strip();
    }

    private Task task(SchoolClass group, Work.Kind kind, String title, String instructions, boolean hasStarter) {
        return new Task(
                Ids.brief(),
                group.id(),
                kind,
                title(title),
                instructions(instructions),
                clock.instant(),
                false,
                hasStarter);
    }
}
