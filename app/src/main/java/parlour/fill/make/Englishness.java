package parlour.fill.make;

import java.util.List;

/**
 * How much of some text is English.
 *
 * @param words how many words were weighed
 * @param known how many of them English has
 * @param grammar how many are its small words, such as "the" and "was"
 */
record Englishness(int words, int known, int grammar) {
    static Englishness of(List<Token> tokens, Lexicon lexicon) {
        List<Token> words = tokens.stream()
                .filter(token -> Character.isLetter(token.text().codePointAt(0)))
                .toList();
        int weighed = 0;
        int known = 0;
        int grammar = 0;
        boolean hasLowerCase = words.stream().anyMatch(word -> !word.isCapitalised());
        for (Token token : words) {
            String word = token.lower();
            boolean small = WordGroup.isGrammar(word);
            // Nearly any two or three letters are in WordNet as something, so short words must be common ones.
            boolean listed = small || lexicon.asOrdinaryWord(word) > (word.length() > 3 ? 0 : 1);
            // A name belongs to no language.
            if (listed || !token.isCapitalised() || !hasLowerCase) {
                weighed++;
                known += listed ? 1 : 0;
                grammar += small && word.length() > 2 ? 1 : 0;
            }
        }
        return new Englishness(weighed, known, grammar);
    }

    /** Nonsense verse has few known words but English grammar; a shopping list is the other way about. */
    boolean isEnglish() {
        return known >= 0.7 * words || (known >= 0.5 * words && grammar >= 0.2 * words);
    }

    /** For one sentence of an English text, which gets the benefit of the doubt. */
    boolean isPlainlyForeign() {
        return words >= 4 && known < 0.5 * words;
    }
}
