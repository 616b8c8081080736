package parlour.games;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** One of a catalogue's other columns, such as play time or age: one of the file's own, or one made from those. */
public final class Column {
    private static final Pattern BETWEEN_WORDS =
            Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)");

    private final String name;
    private final IntFunction<String> texts;
    private final IntPredicate listed;
    private final Supplier<Optional<Scale>> scale;

    /** {@code listed} tells the games whose list has this column. */
    Column(String name, IntFunction<String> texts, IntPredicate listed, Supplier<Optional<Scale>> scale) {
        this.name = name;
        this.texts = texts;
        this.listed = listed;
        this.scale = new Lazy<>(scale);
    }

    /** A column that is worked out from others. */
    static Column of(String name, Scale scale) {
        return new Column(name, game -> scale.at(game).inWords(), game -> true, () -> Optional.of(scale));
    }

    /** Whether what someone typed could be meant for the column with this name. */
    public static boolean couldMean(String typed, String name) {
        return Folding.letters(name).contains(Folding.letters(typed));
    }

    /** The words of a column's name in small letters: {@code IsInstalled} is "is" and "installed". */
    public static List<String> words(String name) {
        return BETWEEN_WORDS
                .splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .map(Folding::plain)
                .toList();
    }

    /** The name, as the file's header has it. */
    public String name() {
        return name;
    }

    /** What the column says about a game, or nothing. */
    public String text(int game) {
        return texts.apply(game);
    }

    /** Whether a game comes from a list that has this column. */
    boolean lists(int game) {
        return listed.test(game);
    }

    Optional<Scale> scale() {
        return scale.get();
    }

    /** Whether some of the name's words, run together, are these letters. */
    boolean hasWords(String letters) {
        List<String> words = words(name);
        for (int from = 0; from < words.size(); from++) {
            StringBuilder run = new StringBuilder();
            for (int to = from; to < words.size() && run.length() < letters.length(); to++) {
                run.append(words.get(to));
            }
            if (letters.contentEquals(run)) {
                return true;
            }
        }
        return false;
    }
}
