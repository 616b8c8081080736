package parlour.fill.make;

import parlour.fill.Category;

/**
 * A word of a passage.
 *
 * @param start its offset in the text, in chars
 * @param end the offset just past it
 * @param category its likeliest category
 * @param sure whether the category is certain enough for Parlour to blank the word unasked
 */
public record Word(int start, int end, String text, Category category, boolean sure) {
    Word as(Category chosen, boolean certain) {
        return new Word(start, end, text, chosen, certain);
    }

    boolean isName() {
        return category.id().equals("name");
    }
}
