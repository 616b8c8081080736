package parlour.browser;

import parlour.offline.StoryExport;
import parlour.story.files.StoryFiles;
import parlour.text.Json;

/** Exports a story with no server, for {@code workshop/downloads.js}. */
final class ExportCalls {
    private ExportCalls() {}

    static void addTo(Face face) {
        face.on("player.export", ExportCalls::export);
    }

    /** Answers {@code {story, name, zip}} with the {@code bytes} of the file, and {@code notes} on what it lacks. */
    private static Object export(Json request) {
        Json story = request.get("story");
        StoryFiles files = StoryFiles.parseStored(story.isText() ? story.text() : Json.write(story.plain()));
        StoryExport export = StoryExport.of(files, request.get("name").text());
        return Json.object(
                "bytes", (request.get("zip").isTrue() ? export.zip() : export.html()).bytes(), "notes", export.notes());
    }
}
