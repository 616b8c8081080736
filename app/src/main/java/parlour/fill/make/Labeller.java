package parlour.fill.make;

import java.util.regex.Pattern;
import parlour.fill.make.Lexicon.Reading;

/**
 * Gives each word of a sentence a category. A wrong label teaches wrong grammar, so a verdict is sure only when the
 * tagger, which reads the sentence, and the lexicon, which knows the word, together leave little doubt.
 */
final class Labeller {
    // Evidence is counted in log-odds. These figures were tuned on the treebank's dev file.
    private static final double ENOUGH = 3.3;
    private static final double ENOUGH_FOR_ADJECTIVE = 3.8;
    private static final double ONLY_READING = 4;
    private static final double MOST_FROM_FREQUENCY = 2.4;
    private static final double FITS_FRAME = 1.6;

    /** What a word loses when its capital may or may not mark a name. */
    private static final double CAPITAL_DOUBT = 1.5;

    private static final Pattern OBJECT_START = Pattern.compile("the|an?|my|your|his|its|our|their|him|them|me");
    private static final Pattern LETTERS = Pattern.compile("\\p{L}{2,}");
    private static final Pattern DIGITS = Pattern.compile("\\d{1,4}|\\d{1,3}(?:,\\d{3}){1,5}|\\d{1,9}\\.\\d{1,9}");

    private final Lexicon lexicon;
    private final TaggedSentence sentence;
    private final VerbForms verbForms;

    Labeller(Lexicon lexicon, TaggedSentence sentence) {
        this.lexicon = lexicon;
        this.sentence = sentence;
        this.verbForms = new VerbForms(lexicon, sentence);
    }

    Verdict of(int at) {
        String word = sentence.lower(at);
        if (WordGroup.MONTH.has(word)
                && sentence.isCapitalised(at)
                && !sentence.token(at).hasInnerCapital()
                && !sentence.opens(at)) {
            return new Verdict("name", true);
        }
        Verdict verdict = switch (sentence.tag(at)) {
            case "NOUN" -> noun(at);
            case "VERB" -> verbForms.of(at).provided(isClearly(at, Reading.VERB));
            case "ADJ" -> adjective(at);
            case "ADV" -> new Verdict("adverb", word.endsWith("ly") && isClearly(at, Reading.ADVERB));
            case "NUM" -> number(at);
            case "PROPN" -> name(at);
            default -> Verdict.doubtful(grammarWord(at));
        };
        boolean wellFormed =
                LETTERS.matcher(word).matches() || verdict.category().equals("number");
        return verdict.provided(wellFormed && !WordGroup.isGrammar(word) && !WordGroup.DULL.has(word));
    }

    private Verdict noun(int at) {
        String word = sentence.lower(at);
        double singular = lexicon.asBase(word, Reading.NOUN);
        double plural = lexicon.asInflection(word, Reading.NOUN);
        boolean numberShows = !WordGroup.NUMBERLESS.has(word);
        if (WordGroup.PLURAL.has(word) || plural > singular) {
            boolean mostlyPlural = WordGroup.PLURAL.has(word) || plural > 3 * singular;
            return new Verdict("plural-noun", numberShows && mostlyPlural && isClearly(at, Reading.NOUN));
        }
        boolean looksPlural = word.endsWith("s") && !word.matches(".*(?:ss|us|is)|gas|news");
        // In "a gold ring" grammars disagree about "gold".
        boolean mayDescribe = sentence.is(at + 1, "NOUN") && lexicon.asBase(word, Reading.ADJECTIVE) > 0;
        // In "birds dream of summer" the plural is a subject, and seldom the first half of a compound.
        boolean mayBeVerb = sentence.is(at - 1, "NOUN")
                && sentence.lower(at - 1).matches(".*[^su]s")
                && lexicon.asBase(word, Reading.VERB) > 0;
        return new Verdict(
                looksPlural ? "plural-noun" : "noun",
                numberShows
                        && !looksPlural
                        && !mayDescribe
                        && !mayBeVerb
                        && plural == 0
                        && isClearly(at, Reading.NOUN));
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
        return new Verdict("adjective", !standsForNoun && isClearly(at, Reading.ADJECTIVE));
    }

    private Verdict number(int at) {
        String word = sentence.lower(at);
        boolean spelt = LETTERS.matcher(word).matches() && lexicon.asBase(word, Reading.ADJECTIVE) > 0;
        // As in "Apollo 11", "Sept. 11" or a note's "[2]": a label, not an amount.
        boolean label = (sentence.is(at - 1, "PROPN") && !spelt)
                || WordGroup.ABBREVIATION.has(sentence.lower(at - 2))
                || sentence.lower(at - 1).matches("[(\\[]");
        boolean listMarker = sentence.opens(at) && sentence.is(at + 1, "PUNCT", "");
        return new Verdict(
                "number",
                (spelt || DIGITS.matcher(word).matches()) && !label && !listMarker && sentence.confidence(at) > 0.8);
    }

    private Verdict name(int at) {
        Token token = sentence.token(at);
        if (!token.isCapitalised() || token.hasInnerCapital() || WordGroup.ABBREVIATION.has(token.lower())) {
            return Verdict.doubtful("name");
        }
        double asName = lexicon.asBase(token.lower(), Reading.NAME);
        double ordinary = lexicon.asOrdinaryWord(token.lower());
        double lexical = ordinary == 0 ? (asName > 0 ? 3 : 1.5) : Math.max(-2, Math.log((asName + 0.1) / ordinary));
        double evidence =
                logOdds(sentence.confidence(at)) + lexical - (sentence.opens(at) && ordinary > 0 ? CAPITAL_DOUBT : 0);
        return new Verdict("name", evidence >= ENOUGH);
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

    /** Whether the tagger's odds for a reading, times the lexicon's, reach the evidence needed. */
    private boolean isClearly(int at, Reading reading) {
        Token token = sentence.token(at);
        double weight = lexicon.weight(token.lower(), reading);
        if (weight == 0 || token.hasInnerCapital()) {
            return false;
        }
        if (token.isCapitalised() && (!sentence.opens(at) || sentence.isCapitalised(at + 1))) {
            return false;
        }
        double rivals = lexicon.asAnything(token.lower()) - weight;
        double evidence = logOdds(sentence.confidence(at))
                + (rivals < 0.01
                        ? ONLY_READING
                        : Math.min(MOST_FROM_FREQUENCY, 0.8 * Math.log((weight + 1) / (rivals + 0.1))))
                + (fitsFrame(at, reading) ? FITS_FRAME : 0)
                - (token.isCapitalised() ? CAPITAL_DOUBT : 0);
        return evidence >= (reading == Reading.ADJECTIVE ? ENOUGH_FOR_ADJECTIVE : ENOUGH);
    }

    /** Whether the word sits where little else could: "the ___ of", "will ___ the", "a ___ night". */
    private boolean fitsFrame(int at, Reading reading) {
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

    private boolean followsArticle(int at) {
        String before = sentence.lower(at - 1);
        return before.equals("the") || before.equals("a") || before.equals("an") || WordGroup.POSSESSIVE.has(before);
    }

    private static double logOdds(double probability) {
        return Math.log(probability / (1 - probability));
    }
}
