package parlour.fill.make;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import parlour.fill.Category;
import parlour.fill.Dictionary;
import parlour.fill.Template;

/** Says what each name in a text is the name of. Asked for "a name", a child gives a person's, which spoils "in March". */
final class NameKinds {
    private static final String PERSON = "name";
    private static final String PLACE = "famous-place";
    private static final Map<String, String> LISTED = new HashMap<>();

    static {
        // People come last, and so win: Jordan is more often a child than a country.
        for (String id :
                List.of("language", "planet", "city", "country", "day", "month", "name", "girl-name", "boy-name")) {
            Dictionary.bundled()
                    .words(Template.ENGLISH, id)
                    .forEach(word -> LISTED.put(word.toLowerCase(Locale.ROOT), id.endsWith(PERSON) ? PERSON : id));
        }
    }

    private final String text;
    private final List<Word> words;
    private final Lexicon lexicon;

    /** The spellings that are somewhere treated as a person, or as a place or a time. */
    private final Set<String> actors = new HashSet<>();

    private final Set<String> settings = new HashSet<>();

    private NameKinds(String text, List<Word> words, Lexicon lexicon) {
        this.text = text;
        this.words = words;
        this.lexicon = lexicon;
    }

    /** Whether Parlour's dice know a name, given in lower case. */
    static boolean isListed(String name) {
        return LISTED.containsKey(name);
    }

    /** The words, with each name given its kind. */
    static List<Word> of(String text, List<Word> words, Lexicon lexicon) {
        return new NameKinds(text, words, lexicon).withKinds();
    }

    /** Names that stand side by side are one name, and so get one kind. */
    private List<Word> withKinds() {
        IntStream.range(0, words.size()).filter(at -> words.get(at).isName()).forEach(this::note);
        List<Word> result = new ArrayList<>(words);
        Map<String, Category> categories = new HashMap<>();
        for (int first = 0, end = 1; first < words.size(); first = end++) {
            if (words.get(first).isName()) {
                while (adjoins(end) && words.get(end).isName()) {
                    end++;
                }
                Category kind = categories.computeIfAbsent(
                        end - first > 1 ? ofPhrase(first, end) : ofWord(first), Category::of);
                for (int at = first; at < end; at++) {
                    result.set(at, words.get(at).as(kind, words.get(at).sure()));
                }
            }
        }
        return List.copyOf(result);
    }

    private void note(int at) {
        String before = neighbour(at, -1);
        String after = neighbour(at, 1);
        if (WordGroup.BEFORE_A_PLACE.has(before)
                || (WordGroup.MONTH.has(words.get(at).lower()) && (before + after).matches(".*\\d.*"))) {
            settings.add(words.get(at).text());
        } else if (WordGroup.BEFORE_A_PERSON.has(before) || WordGroup.AFTER_A_PERSON.has(after)) {
            actors.add(words.get(at).text());
        }
    }

    private String ofWord(int at) {
        Word word = words.get(at);
        boolean setting = settings.contains(word.text());
        if (actors.contains(word.text()) && !setting) {
            return PERSON;
        }
        String listed = LISTED.get(word.lower());
        if (listed != null && (!listed.equals(PERSON) || !setting)) {
            return WordGroup.MONTH_OR_PERSON.has(word.lower()) && !setting ? PERSON : listed;
        }
        String known = lexicon.kindOfName(word.lower()).orElse(PERSON);
        if (known.equals(PERSON)) {
            boolean located = WordGroup.ONLY_BEFORE_A_PLACE.has(neighbour(at, -1)) && !isOwner(word) && listed == null;
            return located && !actors.contains(word.text()) ? PLACE : PERSON;
        }
        // WordNet has few first names, and knows Ada as a language and Eugene as a city. Those don't do things.
        boolean acts = adjoins(at + 1)
                && words.get(at + 1).sure()
                && words.get(at + 1).category().id().equals("verb-past");
        return acts && !setting ? PERSON : known;
    }

    private String ofPhrase(int first, int end) {
        List<String> phrase =
                words.subList(first, end).stream().map(Word::lower).toList();
        return lexicon.kindOfName(String.join("_", phrase))
                .orElseGet(() -> WordGroup.IN_A_PLACE_NAME.has(phrase.get(0))
                                || WordGroup.IN_A_PLACE_NAME.has(phrase.get(phrase.size() - 1))
                        ? PLACE
                        : PERSON);
    }

    private boolean isOwner(Word word) {
        return text.startsWith("'s", word.end()) || text.startsWith("’s", word.end());
    }

    /** The word on one side in lower case, unless punctuation other than a title's full stop parts the two. */
    private String neighbour(int at, int side) {
        boolean titled = side < 0
                && at > 0
                && WordGroup.ABBREVIATION.has(words.get(at - 1).lower());
        return titled || adjoins(Math.max(at, at + side)) ? words.get(at + side).lower() : "";
    }

    /** Whether only a space, or a line's end, lies between a word and the one before. */
    private boolean adjoins(int at) {
        return at > 0
                && at < words.size()
                && text.substring(words.get(at - 1).end(), words.get(at).start())
                        .matches(" |\\r?\\n");
    }
}
