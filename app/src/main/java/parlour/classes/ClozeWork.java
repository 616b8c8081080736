package parlour.classes;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import parlour.fill.cloze.Cloze;
import parlour.fill.cloze.ClozeAttempt;
import parlour.fill.cloze.GapMark;
import parlour.story.files.StoryFiles;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.Message;

/**
 * A pupil's attempt at a cloze, as a class keeps it: with its marks, but not the answers, which stay with the task.
 *
 * @param first the mark for each gap at the first try
 */
public record ClozeWork(ClozeAttempt attempt, List<GapMark> first, List<GapMark> latest) {
    private static final String FILE = "cloze.txt";

    /** An attempt with its marks. */
    public static ClozeWork of(Cloze cloze, ClozeAttempt attempt) {
        return new ClozeWork(attempt, cloze.marks(attempt.first()), cloze.marks(attempt.latest()));
    }

    /** Reads what {@link #manuscript} wrote. */
    public static ClozeWork in(Manuscript manuscript) {
        Json stored = Json.parse(manuscript.texts().getOrDefault(FILE, ""));
        ClozeWork work = new ClozeWork(
                ClozeAttempt.read(stored.get("attempt")), marks(stored.get("first")), marks(stored.get("latest")));
        if (Stream.of(work.latest, work.attempt.first(), work.attempt.latest())
                .anyMatch(list -> list.size() != work.gaps())) {
            throw new BadInputException(Message.of("cloze.newer"));
        }
        return work;
    }

    /** As it is stored. */
    public Manuscript manuscript() {
        return Manuscript.of(StoryFiles.of(
                FILE,
                Json.write(Json.object(
                        "attempt", new Json.Verbatim(attempt.write()),
                        "first", first.stream().map(GapMark::keyword).toList(),
                        "latest", latest.stream().map(GapMark::keyword).toList()))));
    }

    public int gaps() {
        return first.size();
    }

    /** The score, in a line for the teacher. */
    public String verdict() {
        String opening = Collections.frequency(first, GapMark.RIGHT) + " out of " + gaps();
        return attempt.tries() == 1
                ? opening + "."
                : opening + " at first, and " + Collections.frequency(latest, GapMark.RIGHT) + " after "
                        + attempt.tries() + " tries.";
    }

    private static List<GapMark> marks(Json list) {
        return list.items().stream()
                .map(mark -> Stream.of(GapMark.values())
                        .filter(known -> known.keyword().equals(mark.text()))
                        .findFirst()
                        .orElse(GapMark.WRONG))
                .toList();
    }
}
