package parlour.app.classes;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import parlour.classes.Assessment;
import parlour.classes.Assessment.Grade;
import parlour.classes.ClassRoll;
import parlour.classes.Conversation;
import parlour.classes.Pupil;
import parlour.classes.SchoolClass;
import parlour.classes.Task;
import parlour.classes.Work;

/**
 * Where every pupil of a class has got to, in one task or in whatever each last worked on.
 */
public record Overview(List<PupilLine> standings, Instant now) {
    private static final Duration JUST_NOW = Duration.ofMinutes(2);

    /**
     * One pupil's line.
     *
     * @param others how many other pieces they have
     * @param comments how many conversations there are on the work
     * @param answered whether the pupil has had the last word in one that the teacher began
     */
    public record PupilLine(
            Pupil pupil, String label, Optional<Work> work, long others, int comments, boolean answered) {}

    /** The ways to sort a class. Each but the first brings to the top those who may need the teacher. */
    public enum Order {
        NAME(Comparator.comparing(standing -> 0)),
        EDITED(by(work -> work.changedAt().toEpochMilli())),
        WORDS(byCount(Assessment::words)),
        SCENES(byCount(Assessment::scenes)),
        ENDINGS(byCount(Assessment::endings)),
        VERDICT(Comparator.comparing(standing ->
                standing.work().map(work -> work.assessment().grade()).orElse(Grade.UNKNOWN))),
        HANDED(by(work -> work.isHandedIn() ? 1L : 0L));

        @SuppressWarnings("ImmutableEnumChecker") // A comparator has no state.
        private final Comparator<PupilLine> comparator;

        Order(Comparator<PupilLine> comparator) {
            this.comparator = comparator;
        }

        private static Comparator<PupilLine> byCount(Function<Assessment, Integer> count) {
            return by(work -> (long) count.apply(work.assessment()));
        }

        private static Comparator<PupilLine> by(Function<Work, Long> measure) {
            return Comparator.comparing(standing -> standing.work().map(measure).orElse(-1L));
        }
    }

    /** Looks at a class, and has whatever it shows assessed if that has changed. */
    public static Overview of(School school, SchoolClass group, Optional<Task> task, Order order) {
        ClassRoll roll = school.classes().roll(group);
        Map<String, List<Work>> works = school.works().in(group).stream().collect(Collectors.groupingBy(Work::pupil));
        List<Conversation> conversations = school.comments().in(group);
        Map<String, List<Conversation>> byWork = conversations.stream()
                .collect(Collectors.groupingBy(each -> each.first().work()));
        List<PupilLine> standings = roll.pupils().stream()
                .map(pupil -> {
                    List<Work> theirs = works.getOrDefault(pupil.id(), List.of()).stream()
                            .filter(work -> !work.binned() || work.isHandedIn())
                            .toList();
                    Optional<Work> shown = task.isPresent()
                            ? Tasks.answerTo(task.get(), theirs)
                            : theirs.stream().findFirst();
                    List<Conversation> talk =
                            shown.map(work -> byWork.get(work.id())).orElse(List.of());
                    return new PupilLine(
                            pupil,
                            roll.label(pupil.id()),
                            shown,
                            theirs.size() - shown.stream().count(),
                            talk.size(),
                            talk.stream().anyMatch(Conversation::awaitsTeacher));
                })
                .sorted(order.comparator)
                .toList();
        Overview overview = new Overview(standings, school.clock().instant());
        school.assessments().refresh(overview.works());
        return overview;
    }

    /** The work that it shows. */
    public List<Work> works() {
        return standings.stream().flatMap(standing -> standing.work().stream()).toList();
    }

    /** How many pupils' work passes a test. */
    public long count(Predicate<Work> test) {
        return works().stream().filter(test).count();
    }

    /** Whether some work was changed in the last two minutes. */
    public boolean isBeingWritten(Work work) {
        return work.changedAt().isAfter(now.minus(JUST_NOW));
    }

    /** The most words that anyone has written, and at least one. */
    public int mostWords() {
        return Math.max(
                1,
                works().stream()
                        .mapToInt(work -> work.assessment().words())
                        .max()
                        .orElse(0));
    }
}
