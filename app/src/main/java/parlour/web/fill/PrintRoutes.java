package parlour.web.fill;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import parlour.app.Sharing;
import parlour.fill.FilledStory;
import parlour.fill.Template;
import parlour.fill.print.Paper;
import parlour.fill.print.PrintOptions;
import parlour.fill.print.Printout;
import parlour.fill.print.Worksheets;
import parlour.library.Library;
import parlour.library.ShelvedTemplate;
import parlour.library.TemplateShelf;
import parlour.text.NotFoundException;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** Sends worksheets, booklets and finished stories as PDF files. */
final class PrintRoutes implements Routes {
    private static final int LONGEST_FILE_NAME = 80;

    private final TemplateShelf shelf;
    private final Games games;
    private final Sharing sharing;

    PrintRoutes(TemplateShelf shelf, Games games, Sharing sharing) {
        this.shelf = shelf;
        this.games = games;
        this.sharing = sharing;
    }

    @Override
    public void addTo(Router router) {
        router.get("/fill/print", visit -> worksheets(visit, router, chosen(visit)));
        router.post(
                "/fill/print",
                PostedTemplate.FORM_BYTES,
                visit -> story(
                        visit, router, Round.posted(games.posted(visit), visit).story()));
        router.get(
                "/fill/shared/{id}/print",
                visit -> story(visit, router, sharing.get(visit.path("id")).story()));
    }

    /** The paper that was asked for, or else the size that is usual where the browser is. */
    static Paper paper(Visit visit) {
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

    /** Sends one worksheet, or a booklet of several. */
    void worksheets(Visit visit, Router router, List<Template> templates) {
        PrintOptions options = new PrintOptions(paper(visit), visit.has("bank"), visit.has("key"));
        String title = templates.size() == 1 ? templates.get(0).title() : "booklet";
        send(visit, router, title, () -> Worksheets.blank(templates, options, shelf.dictionary(), new Random()));
    }

    private List<Template> chosen(Visit visit) {
        List<Template> chosen = visit.has("template")
                ? visit.queries("template").stream()
                        .distinct()
                        .map(name -> shelf.get(name).template())
                        .toList()
                : shelf.search(visit.query("tag"), visit.query("q")).stream()
                        .map(ShelvedTemplate::template)
                        .toList();
        if (chosen.isEmpty()) {
            throw new NotFoundException("No template matches, so there is nothing to print.");
        }
        return chosen;
    }

    private static void story(Visit visit, Router router, FilledStory story) {
        send(visit, router, story.title(), () -> Worksheets.filled(List.of(story), paper(visit)));
    }

    private static void send(Visit visit, Router router, String title, Supplier<Printout> printout) {
        visit.download(
                fileName(title, ".pdf"),
                "application/pdf",
                router.heavy(() -> printout.get().bytes()));
    }

    /** What to call a download. */
    static String fileName(String title, String extension) {
        String name = Library.nameFor(title);
        return (name.isEmpty() || name.length() > LONGEST_FILE_NAME ? "fill-in" : name) + extension;
    }
}
