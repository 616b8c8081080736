package parlour.fill;

import java.util.Collection;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * One word that a player is asked for.
 *
 * @param index its place among its template's questions, from 0
 * @param blank the first blank that it fills
 */
public record Question(int index, Blank blank) {
    /** What to ask for, such as "plural noun". */
    public String prompt() {
        return blank.prompt();
    }

    /** The kind of word asked for, if Parlour knows it. */
    public Optional<Category> category() {
        return blank.category();
    }

    /** The label under which a dictionary keeps words for this question. A user's list for the very label wins. */
    private String listIn(Dictionary dictionary) {
        return dictionary.words(blank.label()).isEmpty()
                ? category().map(Category::id).orElse(prompt())
                : blank.label();
    }

    /** A word from the dictionary, avoiding those already used; empty if it has no list for this label. */
    public Optional<String> suggest(Dictionary dictionary, RandomGenerator random, Collection<String> used) {
        return dictionary.pick(listIn(dictionary), random, used);
    }
}
