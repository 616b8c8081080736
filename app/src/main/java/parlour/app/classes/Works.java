package parlour.app.classes;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import parlour.classes.FillInWork;
import parlour.classes.Manuscript;
import parlour.classes.Pupil;
import parlour.classes.Quotas;
import parlour.classes.Readthrough;
import parlour.classes.SchoolClass;
import parlour.classes.Work;
import parlour.classes.WorkRevision;
import parlour.store.RevisionStore;
import parlour.store.RevisionStore.Edit;
import parlour.store.RevisionStore.Version;
import parlour.store.WorkStore;
import parlour.story.files.StoryFiles;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.NotFoundException;
import parlour.text.Printable;

/** Saves and finds pupils' work. A change is in the database before its method returns. */
public final class Works {
    private static final Pattern KEY = Pattern.compile("[0-9a-f]{32}");
    private static final int OPENING_LENGTH = 200;

    /** One revision of a work. */
    public record WorkCopy(Work work, long revision, Manuscript manuscript) {
        /** The title that the work had then. */
        public String title() {
            if (revision == work.revision() || work.kind() == Work.Kind.CLOZE) {
                return work.title();
            }
            return work.kind() == Work.Kind.STORY
                    ? Printable.shortened(
                            Readthrough.of(StoryFiles.of(manuscript.texts())).title(), Quotas.TITLE_LENGTH)
                    : FillInWork.in(manuscript).template().title();
        }
    }

    private final WorkStore works;
    private final RevisionStore revisions;
    private final ClassMedia media;
    private final Clock clock;

    Works(WorkStore works, RevisionStore revisions, ClassMedia media, Clock clock) {
        this.works = works;
        this.revisions = revisions;
        this.media = media;
        this.clock = clock;
    }

    /** A manuscript with the title and opening words that it is listed by, cut to length. */
    public static Version version(String title, String opening, Manuscript manuscript) {
        return new Version(
                Printable.shortened(title.strip(), Quotas.TITLE_LENGTH),
                Printable.shortened(opening.strip(), OPENING_LENGTH),
                manuscript);
    }

    /** A story's manuscript, listed by the title and opening words in its ink. */
    public static Version version(Manuscript story) {
        Readthrough text = Readthrough.of(StoryFiles.of(story.texts()));
        return version(text.title(), text.opening(), story);
    }

    /** Says that some work is not there, or not the asker's to see. */
    public static NotFoundException noSuchWork() {
        return new NotFoundException(Message.of("classes.noWork"));
    }

    /**
     * Saves a story from the workshop, and returns its revision.
     *
     * @return nothing if another device has changed the story since {@code base}, in which case nothing was stored
     */
    public Optional<Long> save(Pupil pupil, String key, long base, boolean keepBase, Version version) {
        if (!KEY.matcher(key).matches() || base < 0 || base > Integer.MAX_VALUE) {
            throw new BadInputException(Message.of("classes.notAStory"));
        }
        return revisions.save(new Edit(pupil.id(), key, Work.Kind.STORY, "", base, keepBase, version), clock.instant());
    }

    /** Begins a new piece of work, for a task or with empty text for none. */
    public Work begin(Pupil pupil, Work.Kind kind, String task, Version version) {
        String key = Ids.full();
        revisions.save(new Edit(pupil.id(), key, kind, task, 0, false, version), clock.instant());
        return get(pupil, key);
    }

    /** Adds a revision to some work, whatever its newest says, which stays in its history. */
    public Work revise(Pupil pupil, Work work, Version version) {
        Edit edit = new Edit(pupil.id(), work.key(), work.kind(), work.task(), work.revision(), true, version);
        boolean saved = revisions.save(edit, clock.instant()).isPresent();
        Work now = get(pupil, work.key());
        return saved ? now : revise(pupil, now, version);
    }

    /** A pupil's own work. */
    public Work get(Pupil pupil, String key) {
        return get(pupil.classId(), Work.id(pupil.id(), key));
    }

    /** Any work in a class. */
    public Work get(String classId, String id) {
        return works.find(classId, id).orElseThrow(Works::noSuchWork);
    }

    /** A pupil's work, with what is in the bin, the latest changed first. */
    public List<Work> by(Pupil pupil) {
        return works.by(pupil.id());
    }

    /** A class's work, with what is in the bins, the latest changed first. */
    public List<Work> in(SchoolClass group) {
        return works.in(group.id());
    }

    /** The same, by id. */
    public Map<String, Work> byId(SchoolClass group) {
        return in(group).stream().collect(Collectors.toMap(Work::id, work -> work));
    }

    /** The newest revision, which may be later than the one that {@code work} knows of. */
    public WorkCopy newest(Work work) {
        RevisionStore.Body body = revisions.newest(work.id()).orElseThrow(Works::noSuchWork);
        return new WorkCopy(work, body.revision(), Manuscript.parse(body.json()));
    }

    /** One revision, if the history still has it. */
    public Optional<WorkCopy> find(Work work, long revision) {
        return revisions.body(work.id(), revision).map(json -> new WorkCopy(work, revision, Manuscript.parse(json)));
    }

    /** One revision. */
    public WorkCopy at(Work work, long revision) {
        return find(work, revision).orElseThrow(() -> new NotFoundException(Message.of("classes.noRevision")));
    }

    /** A revision's files, with its pictures and sounds. */
    public StoryFiles files(WorkCopy copy) {
        return media.files(copy.work().pupil(), copy.manuscript());
    }

    /** A work's revisions, the newest first. */
    public List<WorkRevision> history(Work work) {
        return revisions.history(work.id());
    }

    /** Hands in the newest revision, for a task or with empty text for none. */
    public void handIn(Work work, String task) {
        works.handIn(work.id(), task);
    }

    /** Undoes a hand-in. */
    public void handBack(Work work) {
        works.handBack(work.id());
    }

    /** Puts work in the bin, or takes it out. */
    public void setBinned(Work work, boolean binned) {
        works.setBinned(work.id(), binned);
    }

    /** Deletes work for good at its writer's wish, unless the teacher has it. */
    public void eraseOwn(Work work) {
        if (work.isHandedIn() || work.shelved() > 0) {
            throw new BadInputException(Message.of("classes.teacherHasIt"));
        }
        erase(work);
    }

    /** Deletes work for good, with its history, its comments, and the pictures and sounds that only it used. */
    public void erase(Work work) {
        Set<String> hashes = revisions.hashes(work.id());
        works.delete(work.id());
        media.release(work.pupil(), hashes);
    }
}
