package parlour.app.classes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.nio.ByteBuffer;
import java.time.Duration;
import parlour.app.Checkers;
import parlour.app.classes.Works.WorkCopy;
import parlour.classes.Assessment;
import parlour.classes.Assessment.Grade;
import parlour.classes.ClozeWork;
import parlour.classes.FillInWork;
import parlour.classes.Readthrough;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.story.check.Report;
import parlour.story.files.StoryFiles;
import parlour.text.BadInputException;
import parlour.text.FamilyFilter;
import parlour.text.Plural;
import parlour.text.Sha256;

/** Counts and checks one revision of a work. */
final class Assessor {
    /**
     * What was found.
     *
     * @param unfinished whether more time might find more
     */
    record Assessed(Assessment assessment, boolean unfinished) {}

    /** The filter costs more than compiling and checking together, and a save changes only a line or two. */
    private static final Cache<Long, Boolean> ALLOWED_LINES =
            Caffeine.newBuilder().maximumSize(200_000).build();

    private Assessor() {}

    static Assessed assess(WorkCopy copy, StoryFiles files, Duration time) {
        try {
            return switch (copy.work().kind()) {
                case STORY -> story(copy.revision(), files, time);
                case FILL -> new Assessed(fillIn(copy.revision(), FillInWork.in(copy.manuscript())), false);
                case CLOZE -> new Assessed(cloze(copy.revision(), ClozeWork.in(copy.manuscript())), false);
            };
        } catch (BadInputException unreadable) {
            String verdict = String.valueOf(unreadable.getMessage());
            return new Assessed(new Assessment(copy.revision(), 0, 0, 0, Grade.BROKEN, verdict, false), false);
        }
    }

    private static Assessed story(long revision, StoryFiles files, Duration time) {
        Compilation compilation = Ink.compile(files);
        Readthrough text = new Readthrough(compilation.outline());
        Report report = Checkers.shared(time).check(compilation);
        UnfinishedCards unfinished = UnfinishedCards.of(files, report);
        String prose = text.prose();
        Assessment assessment = new Assessment(
                revision,
                Readthrough.countWords(prose),
                text.scenes().size(),
                unfinished.endings(report),
                compilation.program().isEmpty() ? Grade.BROKEN : gradeOf(report, unfinished),
                unfinished.verdict(report),
                !(text.title() + "\n" + prose).lines().allMatch(line -> allows(line, text.language())));
        return new Assessed(assessment, report.moreTimeCanHelp());
    }

    private static boolean allows(String line, String language) {
        long digest = ByteBuffer.wrap(Sha256.of((language + " " + line).getBytes(UTF_8)))
                .getLong();
        return ALLOWED_LINES.get(digest, unknown -> FamilyFilter.allows(line, language));
    }

    private static Grade gradeOf(Report report, UnfinishedCards unfinished) {
        if (!report.passed()) {
            return Grade.PROBLEMS;
        } else if (!report.problems().isEmpty()) {
            return Grade.WARNINGS;
        } else if (!report.complete()) {
            return Grade.PARTIAL;
        }
        return unfinished.isClean(report) ? Grade.GOOD : Grade.WARNINGS;
    }

    private static Assessment fillIn(long revision, FillInWork fillIn) {
        String text = fillIn.story().text();
        String blanks = Plural.of(fillIn.template().questions().size(), "blank");
        return new Assessment(
                revision,
                Readthrough.countWords(fillIn.isFilled() ? String.join(" ", fillIn.words()) : text),
                0,
                0,
                Grade.GOOD,
                fillIn.isFilled() ? "Filled in " + blanks + "." : "Made a fill-in with " + blanks + ".",
                !FamilyFilter.allows(
                        fillIn.template().title() + "\n" + text,
                        fillIn.template().language()));
    }

    private static Assessment cloze(long revision, ClozeWork cloze) {
        String words = String.join(" ", cloze.attempt().latest());
        return new Assessment(
                revision,
                Readthrough.countWords(words),
                0,
                0,
                Grade.GOOD,
                cloze.verdict(),
                !FamilyFilter.allows(words));
    }
}
