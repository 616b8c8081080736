package parlour.app.classes;

import java.util.Optional;
import parlour.classes.FillInWork;
import parlour.classes.Manuscript;
import parlour.classes.Pupil;
import parlour.classes.Task;
import parlour.classes.Work;
import parlour.store.RevisionStore.Version;
import parlour.story.edit.StarterStory;
import parlour.story.files.StoryFiles;
import parlour.text.Language;

/** The ways that work comes into a class besides the workshop's saves: from a task, a fill-in's page, or a room. */
public final class Schoolwork {
    private final Works works;
    private final Tasks tasks;
    private final ClassMedia media;

    Schoolwork(Works works, Tasks tasks, ClassMedia media) {
        this.works = works;
        this.tasks = tasks;
        this.media = media;
    }

    /** A pupil's story for a task, which is begun from its starter, or else one in their language, if they have none. */
    public Work start(Pupil pupil, Task task, Language language) {
        Optional<Work> begun = Tasks.answerTo(task, works.by(pupil));
        if (begun.isPresent()) {
            works.setBinned(begun.get(), false);
            return begun.get();
        }
        StoryFiles starter = tasks.starter(task)
                .map(manuscript -> media.files(task.id(), manuscript))
                .orElseGet(() -> StoryFiles.of("story.ink", StarterStory.ink(language, task.title())));
        return works.begin(pupil, Work.Kind.STORY, task.id(), versionOf(pupil, starter));
    }

    /** Keeps a fill-in. Words given for a task's template are handed in for that task, in place of any before. */
    public Work keep(Pupil pupil, FillInWork fillIn) {
        Version version = Works.version(fillIn.template().title(), openingOf(fillIn), fillIn.manuscript());
        Optional<Task> answered = tasks.openTo(pupil).stream()
                .filter(task -> task.kind() == Work.Kind.FILL && fillIn.isFilled())
                .filter(task -> tasks.starter(task)
                        .filter(starter -> FillInWork.in(starter).source().equals(fillIn.source()))
                        .isPresent())
                .findFirst();
        if (answered.isEmpty()) {
            return twin(pupil, Work.Kind.FILL, version.manuscript())
                    .orElseGet(() -> works.begin(pupil, Work.Kind.FILL, "", version));
        }
        Work work = Tasks.answerTo(answered.get(), works.by(pupil))
                .map(earlier -> works.revise(pupil, earlier, version))
                .orElseGet(
                        () -> works.begin(pupil, Work.Kind.FILL, answered.get().id(), version));
        works.handIn(work, answered.get().id());
        return work;
    }

    /** Keeps a story that was handed in to a room. One that the pupil has in the class already is not kept twice. */
    public void handIn(Pupil pupil, StoryFiles story) {
        Version version = versionOf(pupil, story);
        Work work = twin(pupil, Work.Kind.STORY, version.manuscript())
                .orElseGet(() -> works.begin(pupil, Work.Kind.STORY, "", version));
        works.handIn(work, work.task());
    }

    /** Keeps a fill-in that was handed in to a room. */
    public void handIn(Pupil pupil, FillInWork fillIn) {
        Work work = keep(pupil, fillIn);
        works.handIn(work, work.task());
    }

    private Optional<Work> twin(Pupil pupil, Work.Kind kind, Manuscript manuscript) {
        Optional<Work> twin = works.by(pupil).stream()
                .filter(work -> work.kind() == kind)
                .filter(work -> works.newest(work).manuscript().hasTheFilesOf(manuscript))
                .findFirst();
        twin.ifPresent(work -> works.setBinned(work, false));
        return twin;
    }

    private Version versionOf(Pupil pupil, StoryFiles story) {
        return Works.version(media.take(pupil.classId(), pupil.id(), story));
    }

    private static String openingOf(FillInWork fillIn) {
        return fillIn.story().text().replaceAll("\\s+", " ");
    }
}
