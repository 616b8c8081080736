package parlour.web;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import parlour.text.Message;

/** Tells a person what a file leaves out before they download it, as the command that writes it would. */
public final class DownloadNotes {
    private static final String ANYWAY = "anyway";

    private DownloadNotes() {}

    /**
     * Runs a download, unless there are notes and a browser is asking. That gets them on a page, with a link to go on.
     *
     * @param back the address of the page that offered the download
     */
    public static void before(Visit visit, List<Message> notes, String back, Runnable download) {
        boolean isPerson = String.valueOf(visit.context().header("Accept")).contains("text/html");
        if (notes.isEmpty() || !isPerson || visit.has(ANYWAY)) {
            download.run();
            return;
        }
        String query = Objects.requireNonNullElse(visit.context().queryString(), "");
        String onward = "?" + (query.isEmpty() ? "" : query + "&") + ANYWAY;
        visit.render("downloadNotes", Map.of("notes", notes, "onward", onward, "back", back));
    }
}
