package parlour.offline;

import java.util.List;
import java.util.Map;
import java.util.Set;
import parlour.story.files.Publication;
import parlour.story.files.StoryFiles;
import parlour.text.HtmlWriter;
import parlour.text.Json;
import parlour.text.Message;
import parlour.text.TooLargeException;
import parlour.text.Writable;
import parlour.text.Zip;

/** One story, or a shelf of them, as a page that plays from a file. */
public final class StoryExport {
    /** The most picture and sound that a page holds, in bytes. A tablet must keep all of it in memory. */
    public static final int MOST_MEDIA = 48 << 20;

    private final String title;
    private final List<OfflineStory> stories;
    private final boolean hasShelf;

    private StoryExport(String title, List<OfflineStory> stories, boolean hasShelf) {
        long media = stories.stream().mapToLong(OfflineStory::mediaBytes).sum();
        if (media > MOST_MEDIA) {
            throw new TooLargeException(Message.of("export.too-large", (media >> 20) + 1, MOST_MEDIA >> 20));
        }
        this.title = title;
        this.stories = stories;
        this.hasShelf = hasShelf;
    }

    /** A story by itself; a {@code BadInputException} if it has mistakes, or too much picture and sound. */
    public static StoryExport of(StoryFiles files, String name) {
        OfflineStory story = OfflineStory.of(Publication.of(files, name));
        return new StoryExport(story.title(), List.of(story), false);
    }

    /** Several stories on a shelf. */
    public static StoryExport anthology(String title, List<Publication> stories) {
        return new StoryExport(title, stories.stream().map(OfflineStory::of).toList(), true);
    }

    /** What a page must {@link OfflinePage#carry} to make exports with no server. */
    public static Set<String> needs() {
        return page("").needs();
    }

    /** The page. */
    public Writable html() {
        OfflinePage page = page(title);
        if (stories.stream().anyMatch(OfflineStory::showsWebPictures)) {
            page.allowWebMedia();
        }
        List<?> carried = stories.stream().map(OfflineStory::data).toList();
        return page.data("export", Json.object("title", title, "hasShelf", hasShelf, "stories", carried))
                .assemble();
    }

    /** The page as itch.io and other hosts of games take it. */
    public Writable zip() {
        return Zip.of(Map.of("index.html", html()));
    }

    /** Each picture or sound that is not in the page, and why. */
    public List<Message> notes() {
        return stories.stream()
                .flatMap(story -> story.notes().stream()
                        .map(note -> hasShelf ? Message.of("export.in-story", story.toldApart(), note) : note))
                .toList();
    }

    private static OfflinePage page(String title) {
        String body = new HtmlWriter()
                .open("main")
                .element("div", "", "data-reading-menu", "")
                .element("div", "", "id", "stories")
                .close()
                .toString();
        return new OfflinePage(title)
                .style("site/parlour.css")
                .style("site/controls.css")
                .style("site/reading.css")
                .style("stories/stories.css")
                .style("stories/passage.css")
                .style("stories/player.css")
                .withoutFonts()
                .script("stories/exported.js")
                .messages("player", "reading")
                .body(language -> body);
    }
}
