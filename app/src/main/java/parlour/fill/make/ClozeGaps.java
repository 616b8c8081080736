package parlour.fill.make;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.fill.Category;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.Unicode;

/** The ways of choosing a cloze's gaps. Intervals and lists work in any language. None touches the heading. */
public final class ClozeGaps {
    /** How far apart the gaps are when nobody has said. */
    public static final int USUAL_INTERVAL = 7;

    /** Names and numbers are left alone unless asked for, since no reader can work them out. */
    private static final List<Category> USUAL_KINDS = Passage.CATEGORIES.stream()
            .filter(category -> !category.id().matches("name|number"))
            .toList();

    private static final Pattern LISTED_WORD =
            Pattern.compile("[\\p{L}\\p{M}\\p{N}]++(?:['’-][\\p{L}\\p{M}\\p{N}]++)*+");
    private static final Pattern NUMBERING = Pattern.compile("(?m)^\\s*+\\d++[.)]");

    private ClozeGaps() {}

    /** These kinds of word, or if there are none, the ones that make fair gaps. */
    public static List<Category> kindsOr(List<Category> kinds) {
        return kinds.isEmpty() ? USUAL_KINDS : kinds;
    }

    /** A gap for every nth word. */
    public static BlankedPassage everyNth(Passage passage, int interval) {
        if (interval < 2) {
            throw new BadInputException(Message.of("maker.interval-too-short"));
        }
        int first = passage.headingWords();
        return where(passage, index -> (index - first + 1) % interval == 0);
    }

    /** A gap wherever a word of a list comes, in any letter case. */
    public static BlankedPassage listed(Passage passage, String list) {
        Set<String> wanted = wordsOf(list).stream().map(ClozeGaps::plain).collect(Collectors.toSet());
        if (wanted.isEmpty()) {
            throw new BadInputException(Message.of("maker.list-empty"));
        }
        return where(
                passage,
                index -> wanted.contains(plain(passage.words().get(index).text())));
    }

    /** Names the words of a list that got no gap, if there are any. */
    public static Optional<Message> notFound(BlankedPassage gaps, String list) {
        Set<String> found =
                gaps.blanks().stream().map(word -> plain(word.text())).collect(Collectors.toSet());
        List<String> missing = wordsOf(list).stream()
                .filter(word -> !found.contains(plain(word)))
                .distinct()
                .toList();
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of(Message.of("maker.not-in-text", String.join(", ", missing)));
    }

    private static BlankedPassage where(Passage passage, IntPredicate isGap) {
        Map<Integer, Category> picks = new HashMap<>();
        IntStream.range(passage.headingWords(), passage.words().size())
                .filter(isGap)
                .forEach(index -> picks.put(index, passage.words().get(index).category()));
        return BlankedPassage.of(passage, picks);
    }

    private static List<String> wordsOf(String list) {
        return LISTED_WORD
                .matcher(NUMBERING.matcher(list).replaceAll(""))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static String plain(String word) {
        return Unicode.composed(word).replace('’', '\'').toLowerCase(Locale.ROOT);
    }
}
