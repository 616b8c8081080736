package parlour.fill.make;

import java.util.Map;
import java.util.regex.Pattern;
import parlour.fill.make.Lexicon.Reading;

/**
 * Gives each word of a sentence a category. A wrong label teaches wrong grammar, so a verdict is sure only when no rule
 * forbids it and the clues together leave little doubt.
 */
final class Labeller {
    private static final ClueWeights WEIGHTS = ClueWeights.bundled();
    private static final Pattern LETTERS = Pattern.compile("\\p{L}{2,}");
    private static final Pattern DIGITS = Pattern.compile("\\d{1,4}|\\d{1,3}(?:,\\d{3}){1,5}|\\d{1,9}\\.\\d{1,9}");

    private final Lexicon lexicon;
    private final Usage usage;
    private final TaggedSentence sentence;
    private final VerbForms verbForms;

    Labeller(Lexicon lexicon, Usage usage, TaggedSentence sentence) {
        this.lexicon = lexicon;
        this.usage = usage;
        this.sentence = sentence;
        this.verbForms = new VerbForms(lexicon, sentence);
    }

    /** A token's category, and whether it is sure enough to offer. */
    Verdict of(int at) {
        if (isEverydayName(at)) {
            return new Verdict("name", true);
        }
        Verdict allowed = byRule(at);
        return allowed.provided(allowed.sure() && WEIGHTS.logOdds(clues(at), sentence.tag(at)) >= ClueWeights.ENOUGH);
    }

    /** A token's likeliest category, which is sure unless a rule forbids offering it. */
    Verdict byRule(int at) {
        String word = sentence.lower(at);
        Verdict verdict = switch (sentence.tag(at)) {
            case "NOUN" -> noun(at).provided(isOrdinary(at));
            case "VERB" -> verbForms.of(at).provided(isOrdinary(at));
            case "ADJ" -> adjective(at).provided(isOrdinary(at) || isOfAPlace(at));
            case "ADV" -> new Verdict("adverb", word.endsWith("ly") && isOrdinary(at));
            case "NUM" -> number(at);
            case "PROPN" -> new Verdict("name", sentence.isCapitalised(at) && !WordGroup.ABBREVIATION.has(word));
            default -> Verdict.doubtful(grammarWord(at));
        };
        boolean wellFormed =
                LETTERS.matcher(word).matches() || verdict.category().equals("number");
        return verdict.provided(wellFormed && !WordGroup.isGrammar(word) && !WordGroup.DULL.has(word));
    }

    String tag(int at) {
        return sentence.tag(at);
    }

    /** What is weighed to decide whether a token's label is sure. */
    Map<String, Double> clues(int at) {
        return Clues.of(lexicon, usage, sentence, at, Tagger.readingOf(sentence.tag(at)));
    }

    /** A month, or a name from Parlour's own lists, whose capital can mean nothing else. */
    private boolean isEverydayName(int at) {
        String word = sentence.lower(at);
        return sentence.isCapitalised(at)
                && !sentence.token(at).hasInnerCapital()
                && !sentence.opens(at)
                && (WordGroup.MONTH.has(word) || (sentence.is(at, "PROPN") && NameKinds.isListed(word)));
    }

    /** A capital in mid-sentence may be that of a title, as in "The Secret Garden". */
    private boolean isOrdinary(int at) {
        Token token = sentence.token(at);
        return !token.hasInnerCapital() && (!token.isCapitalised() || sentence.opens(at));
    }

    /** As "French" is, whose capital is its own. */
    private boolean isOfAPlace(int at) {
        return lexicon.asBase(sentence.lower(at), Reading.NAME) > 0
                && !sentence.token(at).hasInnerCapital()
                && !sentence.isCapitalised(at + 1);
    }

    private Verdict noun(int at) {
        String word = sentence.lower(at);
        double singular = lexicon.asBase(word, Reading.NOUN);
        double plural = lexicon.asInflection(word, Reading.NOUN);
        boolean numberShows = !WordGroup.NUMBERLESS.has(word);
        if (WordGroup.PLURAL.has(word) || plural > singular) {
            // "Cola" is a plural of "colon" only to a dictionary.
            boolean mostlyPlural = WordGroup.PLURAL.has(word) || word.endsWith("s") || singular == 0;
            return new Verdict("plural-noun", numberShows && mostlyPlural);
        }
        boolean looksPlural = word.endsWith("s") && !word.matches(".*(?:ss|us|is)|gas|news");
        // In "birds dream of summer" the plural is a subject, and seldom the first half of a compound.
        boolean mayBeVerb = sentence.is(at - 1, "NOUN")
                && sentence.lower(at - 1).matches(".*[^su]s")
                && lexicon.asBase(word, Reading.VERB) > 0;
        return new Verdict(
                looksPlural ? "plural-noun" : "noun", numberShows && !looksPlural && !mayBeVerb && plural == 0);
    }

    private Verdict adjective(int at) {
        String word = sentence.lower(at);
        if (lexicon.asInflection(word, Reading.ADJECTIVE) > 0 && word.matches(".*(?:er|st|se)")) {
            return Verdict.doubtful(word.endsWith("st") ? "adjective-est" : "adjective-er");
        }
        // As in "the military withdrew" and "a professional".
        boolean standsForNoun = (sentence.is(at - 1, "DET") || WordGroup.POSSESSIVE.has(sentence.lower(at - 1)))
                && sentence.is(at + 1, "VERB", "AUX", "ADP", "PART", "")
                && lexicon.asBase(word, Reading.NOUN) > 0;
        return new Verdict("adjective", !standsForNoun);
    }

    private Verdict number(int at) {
        String word = sentence.lower(at);
        boolean spelt = LETTERS.matcher(word).matches() && lexicon.asBase(word, Reading.ADJECTIVE) > 0;
        // As in "Apollo 11", "Sept. 11" or a note's "[2]": a label, not an amount.
        boolean label = (sentence.is(at - 1, "PROPN") && !spelt)
                || WordGroup.ABBREVIATION.has(sentence.lower(at - 2))
                || sentence.lower(at - 1).matches("[(\\[]");
        boolean listMarker = sentence.opens(at) && sentence.is(at + 1, "PUNCT", "");
        return new Verdict("number", (spelt || DIGITS.matcher(word).matches()) && !label && !listMarker);
    }

    private String grammarWord(int at) {
        String word = sentence.lower(at);
        return switch (sentence.tag(at)) {
            case "PRON" ->
                WordGroup.POSSESSIVE.has(word)
                        ? "possessive"
                        : WordGroup.SUBJECT.has(word) ? "subject-pronoun" : "pronoun";
            case "AUX" ->
                WordGroup.PAST_AUXILIARY.has(word)
                        ? "verb-past"
                        : word.endsWith("ing") ? "verb-ing" : word.endsWith("s") ? "verb-s" : "verb";
            case "DET" -> "determiner";
            case "ADP" -> "preposition";
            case "PART" -> word.equals("to") ? "preposition" : "adverb";
            case "CCONJ", "SCONJ" -> "conjunction";
            case "INTJ" -> "exclamation";
            default -> "noun";
        };
    }
}
