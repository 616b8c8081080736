package parlour.fill.cloze;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import parlour.fill.ClozeHelp;
import parlour.fill.FilledStory;
import parlour.fill.FilledStory.Piece;
import parlour.fill.Template;
import parlour.fill.TypedWord;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.TooLargeException;
import parlour.text.Unicode;

/** A passage with gaps, each of which has one right word. Gaps are counted from 0. Immutable. */
public final class Cloze {
    /** How much longer than the longest right answer a wrong one may be. */
    private static final int SPARE_LENGTH = 40;

    private final Template template;
    private final FilledStory passage;
    private final List<String> answers;
    private final int longestAnswer;

    private Cloze(Template template) {
        this.template = template;
        passage = template.fillLiterally(template.answers());
        answers = passage.words().stream().map(Piece.Word::text).toList();
        longestAnswer = answers.stream().mapToInt(String::length).max().orElse(0);
    }

    /** The exercise that a made text sets, with the help that it names. */
    public static Cloze of(Template template) {
        if (!template.hasAnswers()) {
            throw new BadInputException(Message.of("cloze.needs-answers"));
        }
        return new Cloze(template.isCloze() ? template : template.asCloze(ClozeHelp.NONE));
    }

    /** The name of the form field for a gap. */
    public static String field(int gap) {
        return "gap" + (gap + 1);
    }

    /** The exercise as a template, to be stored or sent. It holds the answers. */
    public Template template() {
        return template;
    }

    /** The whole passage, in which each gap is a {@link Piece.Word}. */
    public FilledStory passage() {
        return passage;
    }

    /** The word of each gap. */
    public List<String> answers() {
        return answers;
    }

    /** What a pupil is given to go on. */
    public ClozeHelp help() {
        return template.cloze().orElse(ClozeHelp.NONE);
    }

    /** The words to choose from, in alphabetical order, which says nothing of where they go; none without a bank. */
    public List<String> bank() {
        if (!help().wordBank()) {
            return List.of();
        }
        List<String> bank = new ArrayList<>(answers);
        bank.sort(Comparator.comparing(
                        (String word) -> Unicode.withoutAccents(word).toLowerCase(Locale.ROOT))
                .thenComparing(Comparator.naturalOrder()));
        return bank;
    }

    /** The first letter of a gap's word, if that is given and is not the whole of it; otherwise empty. */
    public String hint(int gap) {
        String word = Unicode.composed(answers.get(gap));
        int first = word.offsetByCodePoints(0, 1);
        return help().firstLetters() && first < word.length() ? word.substring(0, first) : "";
    }

    /** The length of the longest word. Every gap is as wide as that, so that none gives its own away. */
    public int longestAnswer() {
        return longestAnswer;
    }

    /** The most characters that a gap takes. */
    public int lengthLimit() {
        return longestAnswer() + SPARE_LENGTH;
    }

    /** The word in each gap of a form. */
    public List<String> posted(UnaryOperator<String> fields) {
        List<String> words = IntStream.range(0, answers.size())
                .mapToObj(gap -> TypedWord.tidy(fields.apply(field(gap))))
                .toList();
        if (words.stream().anyMatch(word -> word.length() > lengthLimit())) {
            throw new TooLargeException(Message.of("cloze.too-long"));
        }
        return words;
    }

    /** The mark for each gap. Words that stop short leave the later gaps empty. */
    public List<GapMark> marks(List<String> words) {
        return IntStream.range(0, answers.size())
                .mapToObj(gap -> GapMark.of(gap < words.size() ? words.get(gap) : "", answers.get(gap)))
                .toList();
    }

    /** How many of the words are right. */
    public int score(List<String> words) {
        return Collections.frequency(marks(words), GapMark.RIGHT);
    }
}
