package parlour.fill;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import parlour.text.Message;

/**
 * A kind of word that a blank can ask for and that Parlour can explain.
 *
 * @param id how files and commands name it, such as {@code plural-noun}
 * @param language the tag of the language that its words are in
 * @param title how a player sees it, such as "plural noun"
 * @param hint what it means, for a child
 */
public record Category(String id, String language, Message title, Message hint, List<String> examples) {
    private static final Set<String> NAMES = Set.of(
            "name",
            "girl-name",
            "boy-name",
            "last-name",
            "pet-name",
            "famous-person",
            "country",
            "city",
            "famous-place",
            "thing-name",
            "planet",
            "language",
            "day",
            "month");

    public Category {
        examples = List.copyOf(examples);
    }

    /** Its title for the terminal and the host's pages. */
    public String name() {
        return title.toString();
    }

    /** Whether its words are proper names. */
    public boolean isName() {
        return NAMES.contains(id);
    }

    /** The categories for a template in a language: that language's own, or else the English ones. */
    public static List<Category> known(String language) {
        return CategoryTable.of(language).categories();
    }

    /** The English category that a label means, in any usual spelling: {@code pn}, {@code NOUN (PLURAL)}. */
    public static Optional<Category> forLabel(String label) {
        return CategoryTable.ENGLISH.find(label);
    }

    /** The category that a label means in a template in a language. The label may be in English all the same. */
    public static Optional<Category> forLabel(String label, String language) {
        CategoryTable table = CategoryTable.of(language);
        return language.equals(Template.ENGLISH)
                ? forLabel(label)
                : table.find(label)
                        .or(() -> forLabel(label)
                                .map(english -> table.find(english.id()).orElse(english)));
    }

    /** The English category with an id that the caller knows to exist. */
    public static Category of(String id) {
        return forLabel(id).orElseThrow(() -> new IllegalArgumentException("No category called \"" + id + "\""));
    }
}
