package parlour.fill.make;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.fill.make.Lexicon.Reading;

/**
 * What bears on whether a word's label is right: the tagger's odds, the lexicon's, the word's neighbours and capitals,
 * and how the rest of the text uses it. Each clue has a name and a strength, and {@link ClueWeights} adds them up.
 */
final class Clues {
    private static final double SUREST = 7;
    private static final Set<String> TELLING = Set.of("to", "of", "a", "an", "the", ",", ".");
    private static final Pattern OBJECT_START = Pattern.compile("the|an?|my|your|his|its|our|their|him|them|me");

    private final Lexicon lexicon;
    private final Usage usage;
    private final TaggedSentence sentence;
    private final int at;
    private final String word;
    private final Map<String, Double> found = new HashMap<>();

    private Clues(Lexicon lexicon, Usage usage, TaggedSentence sentence, int at) {
        this.lexicon = lexicon;
        this.usage = usage;
        this.sentence = sentence;
        this.at = at;
        this.word = sentence.lower(at);
    }

    /** The clues to one token, taken as a reading. */
    static Map<String, Double> of(Lexicon lexicon, Usage usage, TaggedSentence sentence, int at, Reading reading) {
        Clues clues = new Clues(lexicon, usage, sentence, at);
        clues.fromTheTagger();
        clues.fromTheLexicon(reading);
        clues.fromItsNeighbours(reading);
        clues.fromCapitals();
        clues.fromTheRestOfTheText();
        return clues.found;
    }

    private void fromTheTagger() {
        add("any", 1);
        Tagger.Confidence confidence = sentence.confidence(at);
        add("tagger", odds(confidence.whole()));
        add("tagger-by-place", odds(confidence.byPlace()));
        add("tagger-by-word", odds(confidence.byWord()));
        add("tagger-by-next", odds(confidence.byNext()));
        add(
                "tagger-after",
                at + 1 < sentence.size() ? odds(sentence.confidence(at + 1).whole()) : 1);
        add("tagger-before", at > 0 ? odds(sentence.confidence(at - 1).whole()) : 1);
    }

    private void fromTheLexicon(Reading reading) {
        double weight = lexicon.weight(word, reading);
        double all = lexicon.asAnything(word);
        add("unlisted", all == 0);
        add("never-so", all > 0 && weight == 0);
        add("only-so", weight > 0 && all - weight < 0.01);
        add("lexicon", Math.log((weight + 0.3) / (all - weight + 0.3)) / 2);
        add(
                "lexicon-and-tagger",
                Math.min(odds(sentence.confidence(at).whole()), Math.log((weight + 0.3) / (all - weight + 0.3))) / 2);
        add("common", Math.log(1 + weight) / 3);
        for (Reading rival : Reading.values()) {
            double share = rival == reading ? 0 : lexicon.weight(word, rival);
            add("share-as-" + rival, share == 0 ? 0 : Math.sqrt(share / all));
        }
        add("short", word.length() <= 3);
        add("in-ing", word.endsWith("ing"));
        add("in-ed", word.endsWith("ed"));
        add("in-s", word.endsWith("s"));
        add("in-a-known-name", isName(at - 1, at) || isName(at, at + 1));
        add(
                "in-a-compound",
                lexicon.isCompound(sentence.lower(at - 1), word) || lexicon.isCompound(word, sentence.lower(at + 1)));
        add("a-known-name", lexicon.kindOfName(word).isPresent());
        add("ends-place-names", WordGroup.IN_A_PLACE_NAME.has(word));
    }

    private void fromItsNeighbours(Reading reading) {
        add("after-" + kind(at - 1), 1);
        add("before-" + kind(at + 1), 1);
        add("two-after-" + sentence.tag(at - 2), 0.5);
        add("in-a-frame", fitsFrame(reading));
        add(
                "next-may-be-noun",
                !sentence.is(at + 1, "NOUN")
                        && !WordGroup.isGrammar(sentence.lower(at + 1))
                        && lexicon.weight(sentence.lower(at + 1), Reading.NOUN) > 0);
        add("beside-unlisted", isUnlisted(at - 1) || isUnlisted(at + 1));
        add("few-words", sentence.size() <= 5);
        add("no-verb", IntStream.range(0, sentence.size()).noneMatch(other -> sentence.is(other, "VERB", "AUX")));
    }

    private void fromCapitals() {
        boolean capital = sentence.isCapitalised(at);
        add("all-capitals", sentence.token(at).hasInnerCapital());
        add("opens", sentence.opens(at));
        add("capital-at-opening", capital && sentence.opens(at));
        add("capital-inside", capital && !sentence.opens(at));
        add(
                "capital-before",
                sentence.isCapitalised(at - 1)
                        && !sentence.opens(at - 1)
                        && !sentence.lower(at - 1).equals("i"));
        add(
                "capital-after",
                sentence.isCapitalised(at + 1) && !sentence.lower(at + 1).equals("i"));
        // Someone who starts a sentence without a capital leaves them off names too.
        add("careless", Character.isLowerCase(sentence.token(0).text().codePointAt(0)));
        add("unstopped", sentence.token(sentence.size() - 1).isWord());
    }

    private void fromTheRestOfTheText() {
        int alike = usage.times(word, sentence.tag(at)) - 1;
        int unlike = usage.times(word) - 1 - alike;
        add("lower-case-elsewhere", sentence.isCapitalised(at) && usage.hasInLowerCase(word));
        add("tagged-alike", Math.min(1, Math.log(1 + alike) / 2));
        add("tagged-otherwise", unlike / (alike + unlike + 1.0));
        add("a-name-elsewhere", !sentence.is(at, "PROPN") && usage.times(word, "PROPN") > 0);
    }

    /** A neighbour's tag, but for a few kinds of small word that say more than theirs does. */
    private String kind(int index) {
        String neighbour = sentence.lower(index);
        if (TELLING.contains(neighbour)) {
            return neighbour.equals("an") ? "a" : neighbour;
        }
        return Stream.of(WordGroup.BE, WordGroup.MODAL, WordGroup.POSSESSIVE, WordGroup.SUBJECT)
                .filter(group -> group.has(neighbour))
                .map(group -> group.name().toLowerCase(Locale.ROOT))
                .findFirst()
                .orElse(sentence.tag(index));
    }

    /** Whether the word sits where little else could: "the ___ of", "will ___ the", "a ___ night". */
    private boolean fitsFrame(Reading reading) {
        return switch (reading) {
            case NOUN ->
                followsArticle(sentence.is(at - 1, "ADJ") ? at - 1 : at)
                        && sentence.is(at + 1, "PUNCT", "ADP", "AUX", "CCONJ", "");
            case VERB ->
                WordGroup.SUBJECT.has(sentence.lower(at - 1))
                        || OBJECT_START.matcher(sentence.lower(at + 1)).matches();
            case ADJECTIVE ->
                sentence.lower(at - 1).equals("very") || (followsArticle(at) && sentence.is(at + 1, "NOUN"));
            default -> false;
        };
    }

    private boolean followsArticle(int index) {
        String before = sentence.lower(index - 1);
        return before.equals("the") || before.equals("a") || before.equals("an") || WordGroup.POSSESSIVE.has(before);
    }

    private boolean isName(int first, int second) {
        return lexicon.kindOfName(sentence.lower(first) + "_" + sentence.lower(second))
                .isPresent();
    }

    private boolean isUnlisted(int index) {
        return sentence.is(index, "NOUN", "PROPN", "VERB", "ADJ", "X")
                && lexicon.asAnything(sentence.lower(index)) == 0;
    }

    private static double odds(double probability) {
        return Math.max(-SUREST, Math.min(SUREST, Math.log(probability / (1 - probability)))) / 2;
    }

    private void add(String name, boolean holds) {
        add(name, holds ? 1 : 0);
    }

    private void add(String name, double strength) {
        if (strength != 0) {
            found.put(name, strength);
        }
    }
}
