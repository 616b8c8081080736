package parlour.web.fill;

import java.util.List;
import parlour.fill.Category;
import parlour.fill.make.Passage;
import parlour.fill.print.Paper;
import parlour.web.Visit;

/**
 * What a visitor has typed and ticked on {@code /fill/make}, kept so that no refusal loses it.
 *
 * @param text a passage for Parlour to put blanks in
 * @param source a template with blanks of its own
 * @param problem why the last button did nothing, or empty
 * @param canReplace whether the problem is a name that the library already has
 */
public record Making(
        String title,
        String text,
        String source,
        String count,
        String seed,
        List<String> ticked,
        Paper paper,
        String problem,
        boolean canReplace) {
    static Making posted(Visit visit) {
        return refused(visit, "", false);
    }

    static Making refused(Visit visit, String problem, boolean canReplace) {
        return new Making(
                visit.field("title"),
                visit.field("text"),
                visit.field("source"),
                visit.field("count"),
                visit.field("seed"),
                visit.fields("category"),
                PrintRoutes.paper(visit),
                problem,
                canReplace);
    }

    Making withTitle(String other) {
        return new Making(other, text, source, count, seed, ticked, paper, problem, canReplace);
    }

    Making withSource(String other) {
        return new Making(title, text, other, count, seed, ticked, paper, problem, canReplace);
    }

    /** The categories to blank: those ticked, or all if none is. */
    List<Category> categories() {
        return ticked.isEmpty()
                ? Passage.CATEGORIES
                : Passage.CATEGORIES.stream()
                        .filter(category -> ticked.contains(category.id()))
                        .toList();
    }
}
