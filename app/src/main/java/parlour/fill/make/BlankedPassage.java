package parlour.fill.make;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.fill.Blank;
import parlour.fill.Category;
import parlour.fill.ClozeHelp;
import parlour.fill.Part;
import parlour.fill.Template;
import parlour.fill.read.TemplateWriter;
import parlour.text.BadInputException;
import parlour.text.Message;

/** A passage with some of its words picked to be blanks. Immutable. */
public final class BlankedPassage {
    private static final int WORDS_TO_A_BLANK = 10;
    private static final int USUAL_FEWEST = 3;
    private static final int USUAL_MOST = 20;

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]++");
    private static final String MASK = "___";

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
            throw new BadInputException(Message.of("maker.picks-do-not-fit"));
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

    /** The whole text, with its words. */
    public Passage passage() {
        return passage;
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

    /** The same blanks in an edited text, less those whose words have gone. */
    public BlankedPassage movedTo(Passage edited) {
        SortedMap<Integer, Category> moved = new TreeMap<>();
        WordAlignment.of(passage.words(), edited.words()).forEach((before, after) -> {
            Category pick = picks.get(before);
            if (pick != null) {
                moved.put(after, pick);
            }
        });
        return new BlankedPassage(edited, moved);
    }

    /**
     * The game, with the original words as its answers. A name blanked more than once is asked for once, and is blanked
     * in the heading and the title too, which would otherwise give it away.
     */
    public Template template(String title) {
        Map<String, Category> names = new HashMap<>();
        blanks().stream().filter(Word::isName).forEach(word -> names.putIfAbsent(word.text(), word.category()));
        SortedMap<Integer, Category> all = new TreeMap<>(picks);
        for (int index = passage.headingWords() - 1; index >= 0; index--) {
            Category name = names.get(passage.words().get(index).text());
            if (name != null) {
                all.putIfAbsent(index, name);
            }
        }
        String masked = WORD.matcher(title).replaceAll(word -> names.containsKey(word.group()) ? MASK : "$0");
        return new BlankedPassage(passage, all).cut(isHeading(title) ? title : masked, true);
    }

    /** The exercise in which each blanked word is a gap of its own. */
    public Template cloze(String title, ClozeHelp help) {
        return cut(title, false).asCloze(help);
    }

    private Template cut(String title, boolean labelled) {
        List<Word> blanks = blanks();
        Map<String, Integer> timesNamed = new HashMap<>();
        blanks.stream().filter(Word::isName).forEach(word -> timesNamed.merge(nameOf(word), 1, Integer::sum));
        Map<String, Integer> numbers = new HashMap<>();
        List<Part> parts = new ArrayList<>();
        List<String> answers = new ArrayList<>();
        int at = 0;
        for (Word word : blanks) {
            boolean reused = labelled && timesNamed.getOrDefault(nameOf(word), 0) > 1;
            if (!reused || numbers.putIfAbsent(nameOf(word), numbers.size() + 1) == null) {
                answers.add(word.text());
            }
            parts.add(new Part.Text(passage.text().substring(at, word.start())));
            parts.add(Blank.of(
                    labelled ? word.category().id() + (reused ? numbers.get(nameOf(word)) : "") : Blank.ANY_WORD));
            at = word.end();
        }
        parts.add(new Part.Text(passage.text().substring(at)));
        return new Template(
                isHeading(title) ? maskedHeading(title) : title,
                List.of(),
                parts,
                answers,
                passage.language(),
                Optional.empty());
    }

    private boolean isHeading(String title) {
        return passage.heading().filter(title::equals).isPresent();
    }

    private String maskedHeading(String heading) {
        StringBuilder masked = new StringBuilder(heading);
        int start = passage.text().indexOf(heading);
        for (int index = passage.headingWords() - 1; index >= 0; index--) {
            if (picks.containsKey(index)) {
                Word word = passage.words().get(index);
                masked.replace(word.start() - start, word.end() - start, MASK);
            }
        }
        return masked.toString();
    }

    private static String nameOf(Word word) {
        return word.category().id() + " " + word.text();
    }

    /** The text with its blanks, in the template language and with no header or answers. */
    public String body() {
        return TemplateWriter.write(new Template("", List.of(), template("").parts()));
    }

    /** The heading becomes the title, which is in view: so neither its words nor the names in it are worth blanking. */
    private static List<Integer> onOffer(Passage passage, Collection<Category> categories) {
        List<Word> words = passage.words();
        int heading = passage.headingWords();
        Set<String> inHeading =
                words.subList(0, heading).stream().map(Word::lower).collect(Collectors.toSet());
        return IntStream.range(heading, words.size())
                .filter(index -> words.get(index).sure()
                        && categories.contains(words.get(index).wordClass()))
                .filter(index -> !words.get(index).isName()
                        || !inHeading.contains(words.get(index).lower()))
                .boxed()
                .toList();
    }
}
