package parlour.fill.make;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import parlour.fill.Blank;
import parlour.fill.Category;
import parlour.fill.Part;
import parlour.fill.Template;
import parlour.fill.read.TemplateWriter;
import parlour.text.BadInputException;

/** A passage with some of its words picked to be blanks. Immutable. */
public final class BlankedPassage {
    private static final int WORDS_TO_A_BLANK = 10;
    private static final int USUAL_FEWEST = 3;
    private static final int USUAL_MOST = 20;

    private final Passage passage;
    private final SortedMap<Integer, Category> picks;

    private BlankedPassage(Passage passage, SortedMap<Integer, Category> picks) {
        this.passage = passage;
        this.picks = Collections.unmodifiableSortedMap(picks);
    }

    /** Blanks the words with these indexes in {@link Passage#words()}, each as any category at all. */
    public static BlankedPassage of(Passage passage, Map<Integer, Category> picks) {
        if (picks.keySet().stream()
                .anyMatch(index -> index < 0 || index >= passage.words().size())) {
            throw new BadInputException("Those blanks do not fit this text. Choose them again.");
        }
        return new BlankedPassage(passage, new TreeMap<>(picks));
    }

    /** Chooses so many blanks of these categories, or as many as there are. A repeated name counts once. */
    public static BlankedPassage choose(
            Passage passage, int count, Collection<Category> categories, RandomGenerator random) {
        return new BlankedPassage(passage, new Chooser(passage, onOffer(passage, categories), random).choose(count));
    }

    /** Blanks every word that is surely of one of these categories. */
    public static BlankedPassage all(Passage passage, Collection<Category> categories) {
        SortedMap<Integer, Category> picks = new TreeMap<>();
        onOffer(passage, categories)
                .forEach(index -> picks.put(index, passage.words().get(index).category()));
        return new BlankedPassage(passage, picks);
    }

    /** Enough blanks to make a passage silly, and few enough to leave a story. */
    public static int usualCount(Passage passage) {
        return Math.max(USUAL_FEWEST, Math.min(USUAL_MOST, passage.words().size() / WORDS_TO_A_BLANK));
    }

    /** The passage's heading, or a fallback if it has none. */
    public String titleOr(String fallback) {
        return passage.heading().orElse(fallback);
    }

    /** The category of each blanked word, by its index in the passage. */
    public SortedMap<Integer, Category> picks() {
        return picks;
    }

    /** The blanked words in order, each with the category picked for it. */
    public List<Word> blanks() {
        return picks.entrySet().stream()
                .map(pick -> {
                    Word word = passage.words().get(pick.getKey());
                    return word.as(
                            pick.getValue(), word.sure() && word.category().equals(pick.getValue()));
                })
                .toList();
    }

    /** The game, with the original words as its answers. A name blanked more than once is asked for once. */
    public Template template(String title) {
        List<Word> blanks = blanks();
        Map<String, Integer> timesNamed = new HashMap<>();
        blanks.stream().filter(Word::isName).forEach(word -> timesNamed.merge(word.text(), 1, Integer::sum));
        Map<String, Integer> numbers = new HashMap<>();
        List<Part> parts = new ArrayList<>();
        List<String> answers = new ArrayList<>();
        int at = 0;
        for (Word word : blanks) {
            boolean reused = word.isName() && timesNamed.getOrDefault(word.text(), 0) > 1;
            if (!reused || numbers.putIfAbsent(word.text(), numbers.size() + 1) == null) {
                answers.add(word.text());
            }
            parts.add(new Part.Text(passage.text().substring(at, word.start())));
            parts.add(Blank.of(word.category().id() + (reused ? numbers.get(word.text()) : "")));
            at = word.end();
        }
        parts.add(new Part.Text(passage.text().substring(at)));
        return new Template(title, List.of(), parts, answers);
    }

    /** The text with its blanks, in the template language and with no header. */
    public String body() {
        return TemplateWriter.write(new Template("", List.of(), template("").parts()));
    }

    /** A template file, whose header keeps the original words for an answer key. */
    public String source(String title) {
        return TemplateWriter.write(template(title));
    }

    private static List<Integer> onOffer(Passage passage, Collection<Category> categories) {
        List<Word> words = passage.words();
        return IntStream.range(0, words.size())
                .filter(index -> words.get(index).sure()
                        && categories.contains(words.get(index).category()))
                .boxed()
                .toList();
    }
}
