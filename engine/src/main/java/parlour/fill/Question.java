package parlour.fill;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import parlour.text.Message;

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

    /** What the kind of word means, for a child. */
    public Message hint() {
        return category().map(Category::hint).orElse(Message.of("fill.any-hint"));
    }

    /** A few words that would do; none if Parlour has none in the template's language. */
    public List<String> examples() {
        return category()
                .filter(known -> known.language().equals(blank.language()))
                .map(Category::examples)
                .orElse(List.of());
    }

    /** A word from the dictionary, avoiding those already used; empty if it has no list for this label. */
    public Optional<String> suggest(Dictionary dictionary, RandomGenerator random, Collection<String> used) {
        return dictionary.pick(blank, random, used);
    }
}
