package parlour.fill.cloze;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import parlour.fill.FilledStory.Piece;

/** What a teacher is told of a class's attempts at one cloze. */
public record ClozeReport(Cloze cloze, List<Entrant> pupils) {
    private static final int CONTEXT = 30;
    private static final int WRONG_WORDS_SHOWN = 3;

    /** A pupil, who may not have begun. */
    public record Entrant(String name, ClozeAttempt attempt) {}

    /**
     * A gap that some got wrong at their first try.
     *
     * @param number counted from 1
     * @param before the end of the text that leads up to it
     * @param missed how many pupils got it wrong or left it empty
     * @param instead what they wrote, the commonest first
     */
    public record MissedGap(int number, String before, String answer, String after, int missed, List<String> instead) {}

    /** How many pupils have had their words marked. */
    public int marked() {
        return (int) pupils.stream().filter(pupil -> pupil.attempt().hasBegun()).count();
    }

    /** The gaps that anyone missed, the most missed first. */
    public List<MissedGap> missedGaps() {
        List<MissedGap> gaps = new ArrayList<>();
        String text = cloze.passage().text();
        int offset = 0;
        int gap = 0;
        for (Piece piece : cloze.passage().pieces()) {
            int end = offset + piece.text().length();
            if (piece instanceof Piece.Word) {
                List<String> wrong = wrongWords(gap++);
                if (!wrong.isEmpty()) {
                    gaps.add(new MissedGap(
                            gap, before(text, offset), piece.text(), after(text, end), wrong.size(), commonest(wrong)));
                }
            }
            offset = end;
        }
        gaps.sort(Comparator.comparingInt(MissedGap::missed).reversed());
        return gaps;
    }

    private List<String> wrongWords(int gap) {
        return pupils.stream()
                .map(pupil -> pupil.attempt().first())
                .filter(words -> gap < words.size())
                .map(words -> words.get(gap))
                .filter(word -> GapMark.of(word, cloze.answers().get(gap)) != GapMark.RIGHT)
                .toList();
    }

    private static List<String> commonest(List<String> words) {
        Map<String, List<String>> alike = new LinkedHashMap<>();
        words.stream()
                .filter(word -> !word.isEmpty())
                .forEach(word -> alike.computeIfAbsent(GapMark.plain(word), unused -> new ArrayList<>())
                        .add(word));
        return alike.values().stream()
                .sorted(Comparator.comparingInt(same -> -same.size()))
                .limit(WRONG_WORDS_SHOWN)
                .map(same -> same.get(0))
                .toList();
    }

    private static String before(String text, int offset) {
        String lead = text.substring(Math.max(0, offset - CONTEXT), offset);
        return offset <= CONTEXT ? lead : "…" + lead.substring(lead.indexOf(' ') + 1);
    }

    private static String after(String text, int offset) {
        String rest = text.substring(offset, Math.min(text.length(), offset + CONTEXT));
        return rest.length() < CONTEXT ? rest : rest.substring(0, Math.max(0, rest.lastIndexOf(' '))) + "…";
    }
}
