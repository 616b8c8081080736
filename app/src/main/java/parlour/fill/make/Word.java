package parlour.fill.make;

import java.util.Locale;
import parlour.fill.Category;

/**
 * A word of a passage.
 *
 * @param start its offset in the text, in chars
 * @param end the offset just past it
 * @param category its likeliest category, which for a name says what it is the name of
 * @param sure whether the category is certain enough for Parlour to blank the word unasked
 */
public record Word(int start, int end, String text, Category category, boolean sure) {
    private static final Category NAME = Category.of("name");

    /** Its category, with every kind of name counted as one. */
    public Category wordClass() {
        return isName() ? NAME : category;
    }

    Word as(Category chosen, boolean certain) {
        return new Word(start, end, text, chosen, certain);
    }

    boolean isName() {
        return category.isName();
    }

    String lower() {
        return text.toLowerCase(Locale.ROOT);
    }
}
