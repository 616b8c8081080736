package parlour.fill;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A kind of word that a blank can ask for and that Parlour can explain.
 *
 * @param id how files and commands name it, such as {@code plural-noun}
 * @param name how a player sees it, such as "plural noun"
 * @param explanation what it means, for a child
 */
public record Category(String id, String name, String explanation, List<String> examples) {
    private static final Set<String> NAMES =
            Set.of("name", "girl-name", "boy-name", "last-name", "pet-name", "famous-person", "country", "city");

    public Category {
        examples = List.copyOf(examples);
    }

    /** Whether its words are proper names. */
    public boolean isName() {
        return NAMES.contains(id);
    }

    /** Every known category, parts of speech first. */
    public static List<Category> known() {
        return CategoryTable.BUNDLED.categories();
    }

    /** The category that a label means, in any usual spelling: {@code pn}, {@code NOUN (PLURAL)}, {@code nouns}. */
    public static Optional<Category> forLabel(String label) {
        return CategoryTable.BUNDLED.find(label);
    }

    /** The category with an id that the caller knows to exist. */
    public static Category of(String id) {
        return forLabel(id).orElseThrow(() -> new IllegalArgumentException("No category called \"" + id + "\""));
    }
}
