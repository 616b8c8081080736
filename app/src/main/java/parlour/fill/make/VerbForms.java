package parlour.fill.make;

import parlour.fill.make.Lexicon.Reading;

/** Tells which form a verb is in. The tagger says only "verb", and "walked" is past tense only in some company. */
final class VerbForms {
    private final Lexicon lexicon;
    private final TaggedSentence sentence;

    VerbForms(Lexicon lexicon, TaggedSentence sentence) {
        this.lexicon = lexicon;
        this.sentence = sentence;
    }

    /** The form of a token, taking it to be a verb. */
    Verdict of(int at) {
        String word = sentence.lower(at);
        boolean base = lexicon.asBase(word, Reading.VERB) > 0;
        boolean inflected = lexicon.asInflection(word, Reading.VERB) > 0;
        if (base && followsInfinitiveMarker(at)) {
            return new Verdict("verb", true);
        }
        if (WordGroup.UNCHANGING.has(word)) {
            return Verdict.doubtful("verb");
        }
        if (WordGroup.PAST_ONLY.has(word)) {
            return new Verdict("verb-past", !isPerfectOrPassive(sentence.before(at)));
        }
        if (base && !WordGroup.PAST_BEFORE_BASE.has(word)) {
            boolean insideNounPhrase = sentence.is(at - 1, "ADJ", "DET")
                    || (sentence.is(at - 1, "NOUN", "PROPN")
                            && !sentence.lower(at - 1).endsWith("s"));
            if (insideNounPhrase && lexicon.asBase(word, Reading.NOUN) > 0) {
                return Verdict.doubtful("verb");
            }
            return new Verdict("verb", !WordGroup.ALSO_PARTICIPLE.has(word) || hasPronounSubject(at));
        }
        if (word.endsWith("ing")) {
            boolean mayBeNoun = sentence.is(at - 1, "DET", "ADJ")
                    || sentence.lower(at + 1).equals("of")
                    || (sentence.lower(at - 1).equals("'s") && sentence.is(at - 1, "PART"));
            boolean future = word.equals("going") && sentence.lower(at + 1).equals("to");
            return new Verdict("verb-ing", inflected && !future && !mayBeNoun);
        }
        if (word.endsWith("s")) {
            return Verdict.doubtful("verb-s");
        }
        if (!inflected) {
            return Verdict.doubtful(word.endsWith("ed") ? "verb-past" : "verb");
        }
        return new Verdict("verb-past", isPastTense(at));
    }

    private boolean followsInfinitiveMarker(int at) {
        String before = sentence.lower(sentence.before(at));
        return before.equals("to") || (WordGroup.MODAL.has(before) && !before.equals("'d")) || WordGroup.DO.has(before);
    }

    /** Whether a form that could be a participle is the past tense here. */
    private boolean isPastTense(int at) {
        String word = sentence.lower(at);
        if (WordGroup.PARTICIPLE_ONLY.has(word) || (word.endsWith("n") && !WordGroup.PAST_IN_N.has(word))) {
            return false;
        }
        int before = sentence.before(at);
        return hasPronounSubject(at)
                || (sentence.is(before, "NOUN", "PROPN") && isOnlyVerbOfItsSubject(at))
                || (sentence.lower(before).matches("and|but") && continuesPastTense(before))
                || reportsSpeech(at);
    }

    private boolean hasPronounSubject(int at) {
        int subject = sentence.before(at);
        int earlier = subject - 1;
        if (WordGroup.SUBJECT.has(sentence.lower(subject))) {
            return !isPerfectOrPassive(sentence.before(subject));
        }
        return WordGroup.SUBJECT_OR_OBJECT.has(sentence.lower(subject))
                && !sentence.is(earlier, "AUX", "VERB", "ADP", "PART");
    }

    /** Tells "the fox jumped the gate" from "a fox named Rusty came" and "I saw a fox chased by dogs". */
    private boolean isOnlyVerbOfItsSubject(int at) {
        int start = at - 1;
        while (sentence.is(start, "NOUN", "PROPN", "ADJ", "DET", "NUM", "ADV")
                || WordGroup.POSSESSIVE.has(sentence.lower(start))
                || sentence.lower(start).equals("of")
                || (sentence.lower(start).equals("'s") && sentence.is(start, "PART"))) {
            start--;
        }
        if (sentence.is(start, "VERB", "AUX", "ADP", "PART")
                || sentence.lower(start).equals("with")
                || sentence.lower(at + 1).equals("by")) {
            return false;
        }
        if (sentence.is(at + 1, "DET", "PRON") || sentence.lower(at + 1).equals("that")) {
            return true;
        }
        int next = at + 1;
        while (next < sentence.size() && !sentence.is(next, "VERB", "AUX", "PUNCT", "CCONJ", "SCONJ", "PART", "PRON")) {
            next++;
        }
        // Without a determiner it reads like a note or a headline: "payments deposited daily".
        boolean fullSubject = !sentence.is(start + 1, "NOUN", "ADJ", "NUM");
        return fullSubject
                && !sentence.is(next, "VERB", "AUX")
                && !sentence.lower(start).equals("(");
    }

    /** As in "she opened the door and looked in". */
    private boolean continuesPastTense(int conjunction) {
        int verb = conjunction - 1;
        while (verb >= 0 && !sentence.is(verb, "VERB", "AUX")) {
            verb--;
        }
        return sentence.is(verb, "VERB") && of(verb).equals(new Verdict("verb-past", true));
    }

    /** As in "'Hello,' said Alice". */
    private boolean reportsSpeech(int at) {
        return sentence.lower(at - 1).matches("[\"']")
                && sentence.lower(at - 2).matches("[,!?]")
                && sentence.touchesNext(at - 2)
                && sentence.is(at + 1, "PROPN", "DET", "PRON", "NOUN", "ADJ");
    }

    private boolean isPerfectOrPassive(int auxiliary) {
        return WordGroup.HAVE.has(sentence.lower(auxiliary)) || WordGroup.BE.has(sentence.lower(auxiliary));
    }
}
