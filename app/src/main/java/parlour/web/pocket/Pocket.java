package parlour.web.pocket;

import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import parlour.fill.cloze.ClozeLevel;
import parlour.library.Library;
import parlour.library.ShelvedStory;
import parlour.library.ShelvedStory.Playable;
import parlour.library.ShelvedTemplate;
import parlour.library.StoryShelf;
import parlour.library.TemplateShelf;
import parlour.offline.Assets;
import parlour.offline.FillPack;
import parlour.offline.OfflinePage;
import parlour.offline.OfflineStory;
import parlour.offline.StoryExport;
import parlour.story.files.Publication;
import parlour.story.files.StoryFiles;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.Writable;
import parlour.web.Fragments;
import parlour.web.workshop.WorkshopAssets;

/** One page with a library's stories and fill-ins, and the workshop. */
public final class Pocket {
    private static final List<String> STYLES =
            List.of("site/parlour", "site/frame", "site/controls", "site/reading", "site/home", "stories/stories");

    private final List<OfflineStory> stories = new ArrayList<>();
    private final List<Playable> editable = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final FillPack fillIns;
    private long mediaBytes;

    /** Gathers what is in a library now. */
    public Pocket(Library library) {
        TemplateShelf templates = new TemplateShelf(library);
        fillIns = new FillPack(
                templates.all().stream().map(ShelvedTemplate::template).toList(),
                List.of(ClozeLevel.STANDARD),
                templates.dictionary());
        templates.problems().forEach(problem -> notes.add("Left out " + problem));
        for (ShelvedStory entry : new StoryShelf(library).list()) {
            try {
                add(entry.orThrow());
            } catch (BadInputException refusal) {
                String reason =
                        String.valueOf(refusal.getMessage()).lines().findFirst().orElse("");
                notes.add("Left out " + entry.name() + ": " + reason);
            }
        }
    }

    /** Whatever the page will lack, and why. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** The page. */
    public Writable html() {
        OfflinePage page = new OfflinePage("Parlour").withWholeEngine();
        STYLES.forEach(style -> page.style(style + ".css"));
        WorkshopAssets.STYLES.forEach(style -> page.style(style + ".css"));
        WorkshopAssets.CLASSIC_SCRIPTS.forEach(script -> page.classicScript(script + ".js"));
        WorkshopAssets.MESSAGES.forEach(page::messages);
        if (stories.stream().anyMatch(OfflineStory::showsWebPictures)) {
            page.allowWebMedia();
        }
        String logo = "data:image/svg+xml;base64,"
                + Base64.getEncoder()
                        .encodeToString(Assets.find("site/logo.svg").orElseThrow());
        return fillIns.addTo(page)
                .style("pocket/pocket.css")
                .script("pocket/pocket.js")
                .messages("site", "reading", "pocket")
                .data("stories", stories.stream().map(OfflineStory::data).toList())
                .data("sources", sources())
                .carry(StoryExport.needs())
                .body(language -> Fragments.render(
                        "pocket/body", Map.of("language", language, "logo", logo, "stories", editable)))
                .assemble();
    }

    private void add(Playable entry) {
        StoryFiles files = entry.files();
        if (mediaBytes + files.mediaBytes() > StoryExport.MOST_MEDIA) {
            throw new BadInputException(
                    "one page holds at most " + (StoryExport.MOST_MEDIA >> 20) + " MB of pictures and sound.");
        }
        OfflineStory story = OfflineStory.of(Publication.of(files, entry.name()));
        story.notes().forEach(note -> notes.add(entry.name() + ": " + note));
        mediaBytes += files.mediaBytes();
        stories.add(story);
        if (entry.hasInk()) {
            editable.add(entry);
        }
    }

    /** The ink of each story, for the workshop to copy. Its pictures are in the page already. */
    private Map<String, Object> sources() {
        Map<String, Object> sources = new LinkedHashMap<>();
        for (Playable entry : editable) {
            sources.put(
                    entry.name(),
                    entry.files().texts().entrySet().stream()
                            .map(file -> Json.object("name", file.getKey(), "text", file.getValue()))
                            .toList());
        }
        return sources;
    }
}
