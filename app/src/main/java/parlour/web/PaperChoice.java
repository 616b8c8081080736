package parlour.web;

import java.util.Locale;
import parlour.pdf.Paper;
import parlour.text.Language;

/** How a request wants something printed. */
public final class PaperChoice {
    private PaperChoice() {}

    /** The paper that was asked for, or else the size that is usual where the browser is. */
    public static Paper of(Visit visit) {
        String asked = (visit.field("paper") + visit.query("paper")).toLowerCase(Locale.ROOT);
        return switch (asked) {
            case "a4" -> Paper.A4;
            case "letter" -> Paper.LETTER;
            default ->
                visit.context().header("Accept-Language") == null
                        ? Paper.A4
                        : Paper.usualIn(visit.context().req().getLocale());
        };
    }

    /** The language that was asked for, since a teacher prints for pupils; or else the browser's. */
    public static Language language(Visit visit) {
        return Language.find(visit.query("language")).orElseGet(visit::language);
    }
}
