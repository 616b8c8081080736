package parlour.app.classes;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import parlour.classes.ClassRoll;
import parlour.classes.Conversation;
import parlour.classes.FillInWork;
import parlour.classes.Pupil;
import parlour.classes.SchoolClass;
import parlour.classes.Task;
import parlour.classes.Work;

/**
 * All that a pupil's own page shows.
 *
 * @param duties with those that are still to do first
 * @param works theirs, with what is in the bin, the latest changed first
 * @param unticked the conversations on their work that they can read and have not ticked off
 */
public record PupilHome(
        Pupil pupil,
        SchoolClass group,
        ClassRoll roll,
        List<Duty> duties,
        List<Work> works,
        List<Conversation> unticked,
        List<Shown> toReview,
        List<Shown> shelf,
        Instant now) {
    /**
     * A task, and how far the pupil has got with it.
     *
     * @param template the source of the fill-in that it asks them to play, or empty
     */
    public record Duty(Task task, Optional<Work> work, String template) {
        /** Whether nothing is left for them to do. */
        public boolean isHandedIn() {
            return work.filter(Work::isHandedIn).isPresent();
        }
    }

    /** A classmate's work, under the title of the revision that is shown, since a newer title is not the reader's to see. */
    public record Shown(Work work, String title) {}

    /** Gathers it. */
    public static PupilHome of(School school, Pupil pupil) {
        List<Work> works = school.works().by(pupil);
        Readership readership = school.readership();
        SchoolClass group = school.classes().of(pupil);
        return new PupilHome(
                pupil,
                group,
                school.classes().roll(group),
                school.tasks().openTo(pupil).stream()
                        .map(task -> new Duty(task, Tasks.answerTo(task, works), templateOf(school, task)))
                        .sorted(Comparator.comparing(Duty::isHandedIn))
                        .toList(),
                works,
                school.comments().to(pupil).stream()
                        .filter(conversation -> !conversation.first().held()
                                && !conversation.first().done())
                        .toList(),
                readership.dealtTo(pupil).stream()
                        .map(review -> shown(school, school.works().get(group.id(), review.work()), review.revision()))
                        .toList(),
                readership.shelf(group.id()).stream()
                        .map(work -> shown(school, work, work.shelved()))
                        .toList(),
                school.clock().instant());
    }

    /** Their work of one kind, but for what is in the bin. */
    public List<Work> kept(Work.Kind kind) {
        return works.stream()
                .filter(work -> work.kind() == kind && !work.binned())
                .toList();
    }

    /** The conversations on one piece that they have not ticked off. */
    public List<Conversation> untickedOn(Work work) {
        return unticked.stream()
                .filter(conversation -> conversation.first().work().equals(work.id()))
                .toList();
    }

    private static Shown shown(School school, Work work, long revision) {
        return new Shown(
                work,
                revision == work.revision()
                        ? work.title()
                        : school.works().at(work, revision).title());
    }

    private static String templateOf(School school, Task task) {
        return task.kind() != Work.Kind.FILL
                ? ""
                : school.tasks()
                        .starter(task)
                        .map(starter -> FillInWork.in(starter).source())
                        .orElse("");
    }
}
