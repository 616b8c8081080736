package parlour.web;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import parlour.pdf.Printout;
import parlour.text.BadInputException;
import parlour.text.Message;

/** Tells a person what a file leaves out before they download it, as the command that writes it would. */
public final class DownloadNotes {
    private static final String ANYWAY = "anyway";

    private DownloadNotes() {}

    /**
     * Runs a download, unless there are notes and a browser is asking. That gets them on a page, from which it can send
     * the same address or form again.
     *
     * @param back the address of the page that offered the download
     */
    public static void before(Visit visit, List<Message> notes, String back, Runnable download) {
        if (notes.isEmpty() || !visit.wantsPage() || visit.has(ANYWAY)) {
            download.run();
            return;
        }
        String query = visit.queryString();
        String onward = "?" + (query.isEmpty() ? "" : query + "&") + ANYWAY;
        visit.render(
                "downloadNotes",
                Map.of("notes", notes, "onward", onward, "posted", visit.form().fields(), "back", back));
    }

    /** Sends a PDF, after its notices. */
    public static void send(Visit visit, Printout pdf, String fileName, String back) {
        before(visit, pdf.notices(), back, () -> visit.download(fileName, "application/pdf", pdf));
    }

    /**
     * Makes a gamebook and sends it likewise. If paper cannot hold it, a browser is told why and offered a page instead.
     *
     * @param asPage the address of that download
     */
    public static void sendBook(Visit visit, Supplier<Printout> making, String fileName, String asPage, String back) {
        Printout book;
        try {
            book = making.get();
        } catch (BadInputException refusal) {
            if (!visit.wantsPage()) {
                throw refusal;
            }
            visit.refusing(refusal)
                    .render("stories/noBook", Map.of("reason", refusal.explanation(), "asPage", asPage, "back", back));
            return;
        }
        send(visit, book, fileName, back);
    }
}
