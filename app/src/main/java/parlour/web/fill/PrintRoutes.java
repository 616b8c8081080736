package parlour.web.fill;

import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import parlour.app.Sharing;
import parlour.fill.ClozeHelp;
import parlour.fill.Dictionary;
import parlour.fill.FilledStory;
import parlour.fill.Template;
import parlour.fill.cloze.ClozeLevel;
import parlour.fill.page.Filling;
import parlour.fill.page.SheetHtml;
import parlour.fill.print.PrintOptions;
import parlour.fill.print.Worksheet;
import parlour.fill.print.Worksheets;
import parlour.library.Library;
import parlour.library.ShelvedTemplate;
import parlour.library.TemplateShelf;
import parlour.offline.FillPack;
import parlour.pdf.Printout;
import parlour.text.Message;
import parlour.text.NotFoundException;
import parlour.web.DownloadNotes;
import parlour.web.PaperChoice;
import parlour.web.Router;
import parlour.web.Visit;

/** Sends worksheets, booklets and finished stories as PDF files, and packs as pages that play offline. */
final class PrintRoutes {
    private static final int LONGEST_FILE_NAME = 80;

    private final TemplateShelf shelf;
    private final FillOffers offers;
    private final Sharing sharing;
    private final Router router;

    PrintRoutes(TemplateShelf shelf, FillOffers offers, Sharing sharing, Router router) {
        this.shelf = shelf;
        this.offers = offers;
        this.sharing = sharing;
        this.router = router;
    }

    void add() {
        router.get("/fill/print", visit -> worksheets(visit, chosen(visit)));
        router.get("/fill/export", visit -> export(visit, chosen(visit)));
        router.post(
                "/fill/print",
                PostedTemplate.FORM_BYTES,
                visit -> story(
                        visit,
                        Filling.posted(offers.posted(visit).form(), visit::field)
                                .story()));
        router.get(
                "/fill/shared/{id}/print",
                visit -> story(visit, sharing.get(visit.path("id")).story()));
    }

    /** Sends one worksheet, or a booklet of several. */
    void worksheets(Visit visit, List<Template> templates) {
        PrintOptions options = new PrintOptions(
                PaperChoice.of(visit), visit.has("bank"), visit.has("key"), levels(visit), visit.language());
        Dictionary dictionary = shelf.dictionary();
        send(
                visit,
                templates.size() == 1 ? templates.get(0).title() : "booklet",
                () -> Worksheets.blank(templates, options, dictionary, new Random()),
                () -> visit.fragment(
                        "fill/worksheets",
                        Map.of(
                                "sheets",
                                        templates.stream()
                                                .flatMap(template ->
                                                        Worksheet.of(template, options, dictionary, new Random())
                                                                .stream())
                                                .toList(),
                                "keys", options.answerKey())));
    }

    /** Sends a page that plays the templates offline. */
    void export(Visit visit, List<Template> templates) {
        FillPack pack = new FillPack(templates, levels(visit), shelf.dictionary());
        visit.download(
                fileName(templates.size() == 1 ? templates.get(0).title() : "fill-ins", ".html"),
                "text/html;charset=utf-8",
                router.heavy(() -> pack.page().assemble()));
    }

    private static List<ClozeLevel> levels(Visit visit) {
        return ClozeLevel.named(visit.field("level") + visit.query("level"));
    }

    private List<Template> chosen(Visit visit) {
        List<ShelvedTemplate> chosen = visit.has("template")
                ? visit.queries("template").stream().distinct().map(shelf::get).toList()
                : shelf.search(visit.query("tag"), visit.query("q"));
        if (chosen.isEmpty()) {
            throw new NotFoundException(Message.of("shelf.nothing-to-print"));
        }
        ClozeHelp help = new ClozeHelp(visit.has("bank"), visit.has("letters"));
        return chosen.stream()
                .map(ShelvedTemplate::template)
                .map(template -> visit.has("cloze") && template.hasAnswers() ? template.asCloze(help) : template)
                .toList();
    }

    private void story(Visit visit, FilledStory story) {
        send(
                visit,
                story.title(),
                () -> Worksheets.filled(List.of(story), PaperChoice.of(visit), visit.language()),
                () -> SheetHtml.of(story, visit.language()));
    }

    /** Where the PDF would have boxes for letters, a browser is first offered the same sheets as a page to print. */
    private void send(Visit visit, String title, Supplier<Printout> pdf, Supplier<String> html) {
        Printout printout = router.heavy(pdf);
        String fileName = fileName(title, ".pdf");
        if (printout.lacksLetters() && visit.wantsPage()) {
            visit.render(
                    "fill/printable",
                    Map.of(
                            "sheets", html.get(),
                            "notices", printout.notices(),
                            "fileName", fileName,
                            "pdf", Base64.getEncoder().encodeToString(printout.bytes())));
        } else {
            DownloadNotes.send(visit, printout, fileName, "/fill/all");
        }
    }

    /** What to call a download. */
    static String fileName(String title, String extension) {
        String name = Library.nameFor(title);
        return (name.isEmpty() || name.length() > LONGEST_FILE_NAME ? "fill-in" : name) + extension;
    }
}
