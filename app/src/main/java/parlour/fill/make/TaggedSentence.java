package parlour.fill.make;

import java.util.List;

/** A sentence with a Universal Dependencies tag, such as {@code NOUN}, on each token. Past its ends lies nothing. */
final class TaggedSentence {
    private final List<Token> tokens;
    private final String[] tags;
    private final Tagger.Confidence[] confidences;

    TaggedSentence(List<Token> tokens, String[] tags, Tagger.Confidence[] confidences) {
        this.tokens = tokens;
        this.tags = tags;
        this.confidences = confidences;
    }

    int size() {
        return tokens.size();
    }

    Token token(int index) {
        return tokens.get(index);
    }

    /** The token in lower case, or "" outside the sentence. */
    String lower(int index) {
        return has(index) ? tokens.get(index).lower() : "";
    }

    /** The token's tag, or "" outside the sentence. */
    String tag(int index) {
        return has(index) ? tags[index] : "";
    }

    boolean is(int index, String... anyOf) {
        return List.of(anyOf).contains(tag(index));
    }

    /** The tagger's own estimates that its tag is right. */
    Tagger.Confidence confidence(int index) {
        return confidences[index];
    }

    boolean isCapitalised(int index) {
        return has(index) && tokens.get(index).isCapitalised();
    }

    /** Whether a capital here may only be the start of a sentence, of speech or of a line of verse. */
    boolean opens(int index) {
        if (index == 0 || (lower(index - 1).matches("[\"'(]") && touchesNext(index - 1))) {
            return true;
        }
        return lower(index - 1).equals(":") || tokens.subList(0, index).stream().noneMatch(Token::isWord);
    }

    /** Whether no space lies between a token and the next. */
    boolean touchesNext(int index) {
        return has(index)
                && has(index + 1)
                && token(index).end() == token(index + 1).start();
    }

    /** The nearest token before this one that is not an adverb or "not"; -1 if there is none. */
    int before(int index) {
        int at = index - 1;
        while (is(at, "ADV") || lower(at).equals("not") || lower(at).equals("n't")) {
            at--;
        }
        return at;
    }

    private boolean has(int index) {
        return index >= 0 && index < tokens.size();
    }
}
