package parlour.web.stories;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Map;
import parlour.library.ShelvedStory.Playable;
import parlour.library.StoryShelf;
import parlour.offline.StoryExport;
import parlour.pdf.Paper;
import parlour.story.book.Gamebook;
import parlour.story.files.Publication;
import parlour.story.play.Story;
import parlour.story.print.Gamebooks;
import parlour.text.BadInputException;
import parlour.text.Language;
import parlour.text.Writable;
import parlour.web.DownloadNotes;
import parlour.web.PaperChoice;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** A library story as a file to take away: a page, a zip of that page, or a gamebook. */
public final class DownloadRoutes implements Routes {
    private final StoryShelf shelf;

    /** The shelf makes a new story when its files change, so a kept answer is never stale. */
    private final Cache<Story, Boolean> printable =
            Caffeine.newBuilder().weakKeys().build();

    public DownloadRoutes(StoryShelf shelf) {
        this.shelf = shelf;
    }

    @Override
    public void addTo(Router router) {
        router.get("/stories/{name}/download", visit -> {
            if (visit.query("as").equals("pdf")) {
                sendBook(visit, router, story(visit));
            } else {
                sendPage(visit, router, story(visit));
            }
        });
        // Only working out the sections tells, which can take seconds. So a story's page asks once it is on show.
        router.get("/stories/{name}/printable", visit -> {
            boolean fits = printable.get(story(visit).story(), story -> router.heavy(() -> fitsABook(story)));
            visit.json(Map.of("printable", fits));
        });
    }

    private Playable story(Visit visit) {
        return shelf.get(visit.path("name")).orThrow();
    }

    private static void sendBook(Visit visit, Router router, Playable story) {
        Publication publication = Publication.of(story.files(), story.name());
        Paper paper = PaperChoice.of(visit);
        Language language = visit.language();
        String address = StoryRoutes.addressOf(story);
        DownloadNotes.sendBook(
                visit,
                () -> router.heavy(() -> Gamebooks.print(publication, paper, language)),
                story.name() + ".pdf",
                address + "/download",
                address);
    }

    private static void sendPage(Visit visit, Router router, Playable story) {
        boolean zipped = visit.query("as").equals("zip");
        StoryExport export = router.heavy(() -> StoryExport.of(story.files(), story.name()));
        DownloadNotes.before(visit, export.notes(), StoryRoutes.addressOf(story), () -> {
            Writable file = router.heavy(zipped ? export::zip : export::html);
            visit.download(story.name() + (zipped ? ".zip" : ".html"), zipped ? "application/zip" : "text/html", file);
        });
    }

    private static boolean fitsABook(Story story) {
        try {
            Gamebook.of(story);
            return true;
        } catch (BadInputException refusal) {
            return false;
        }
    }
}
