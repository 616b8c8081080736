package parlour.browser;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.story.edit.InkText;
import parlour.story.edit.StarterStory;
import parlour.story.files.MediaFile;
import parlour.story.files.MediaTypes;
import parlour.story.files.StoryFiles;
import parlour.story.files.StoryLimits;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.Message;
import parlour.text.Sha256;
import parlour.text.TooLargeException;
import parlour.workshop.FileEdits;
import parlour.workshop.Metadata;
import parlour.workshop.Naming;
import parlour.workshop.Opening;
import parlour.workshop.Packing;
import parlour.workshop.Summary;

/** What the workshop asks about a story's files. {@code assets/workshop/calls.js} has the shape of each call. */
final class WorkshopCalls {
    private static final int LARGEST_MEDIUM = 5 << 20;

    private WorkshopCalls() {}

    static void addTo(Face face) {
        face.on("workshop.starter", request -> filesOf(Map.of("story.ink", StarterStory.ink(face.language()))));
        face.on("workshop.summarise", WorkshopCalls::summarise);
        face.on("workshop.unpack", WorkshopCalls::unpack);
        face.on(
                "workshop.pack",
                stories -> Packing.zip(
                        stories.items().stream().map(WorkshopCalls::storyIn).toList()));
        face.on("workshop.edit", WorkshopCalls::edit);
        face.on("workshop.sniff", start -> MediaTypes.sniff(start.bytes()).orElse(""));
        face.on("workshop.withoutMetadata", bytes -> Metadata.removeFrom(bytes.bytes()));
        face.on("workshop.admit", WorkshopCalls::admit);
        face.on("workshop.tagFor", WorkshopCalls::tagFor);
        face.on(
                "workshop.findMedium",
                request -> storyIn(request)
                        .findMedia(request.get("written").text())
                        .map(MediaFile::name));
    }

    /** The story in a request. Its pictures and sounds come with their bytes, or else with only their sizes. */
    static StoryFiles storyIn(Json request) {
        Map<String, String> texts = new LinkedHashMap<>();
        request.get("files")
                .items()
                .forEach(file ->
                        texts.put(file.get("name").text(), file.get("text").text()));
        return StoryFiles.of(texts)
                .withMedia(request.get("media").items().stream()
                        .map(file -> mediumIn(file, file.get("name").text()))
                        .toList());
    }

    private static MediaFile mediumIn(Json file, String name) {
        return file.has("bytes")
                ? MediaFile.of(name, file.get("bytes").bytes())
                : new MediaFile(name, file.get("size").intValue(), () -> new byte[0]);
    }

    static List<?> filesOf(Map<String, String> texts) {
        return texts.entrySet().stream()
                .map(file -> Json.object("name", file.getKey(), "text", file.getValue()))
                .toList();
    }

    private static Object summarise(Json request) {
        Summary summary = Summary.of(storyIn(request));
        return Json.object(
                "title", summary.title(),
                "author", summary.author(),
                "opening", summary.opening(),
                "fileName", summary.fileName());
    }

    private static Object unpack(Json request) {
        Opening opening = new Opening();
        request.get("chosen")
                .items()
                .forEach(file ->
                        opening.add(file.get("name").text(), file.get("bytes").bytes()));
        Opening.Opened opened = opening.open(storyIn(request));
        return Json.object(
                "stories", opened.stories().stream().map(WorkshopCalls::whole).toList(),
                "parts", filesOf(opened.parts()),
                "notes", opened.notes());
    }

    private static Object whole(StoryFiles story) {
        List<?> media = story.media().values().stream()
                .map(file -> Json.object("name", file.name(), "bytes", file.bytes()))
                .toList();
        return Json.object("files", filesOf(story.texts()), "media", media);
    }

    private static Object edit(Json request) {
        StoryFiles story = storyIn(request);
        String name = story.main();
        if (request.has("add")) {
            name = FileEdits.nameFor(request.get("add").text());
            story = FileEdits.add(story, name, request.get("text").text());
        } else if (request.has("putBack")) {
            name = Naming.free(request.get("putBack").text(), story.texts().keySet());
            story = FileEdits.add(story, name, request.get("text").text());
        } else if (request.has("rename")) {
            name = FileEdits.nameFor(request.get("to").text());
            story = FileEdits.rename(story, request.get("rename").text(), name);
        } else if (request.has("remove")) {
            story = FileEdits.remove(story, request.get("remove").text());
        } else {
            story = FileEdits.entitle(
                    story, request.get("title").text(), request.get("author").text());
        }
        return Json.object("files", filesOf(story.texts()), "name", name);
    }

    private static Object admit(Json request) {
        StoryFiles story = storyIn(request);
        String hash = request.has("bytes")
                ? Sha256.hex(request.get("bytes").bytes())
                : request.get("hash").text();
        Optional<Json> same = request.get("media").items().stream()
                .filter(had -> had.get("hash").text().equals(hash))
                .filter(had -> !request.has("name")
                        || had.get("name").text().equals(request.get("name").text()))
                .findFirst();
        if (same.isPresent()) {
            return same.get();
        }
        List<String> taken = Stream.concat(story.texts().keySet().stream(), story.media().keySet().stream())
                .toList();
        MediaFile file = mediumIn(
                request, Naming.free(request.has("name") ? request.get("name").text() : nameFor(request), taken));
        if (file.size() > LARGEST_MEDIUM) {
            throw TooLargeException.over(file.name(), LARGEST_MEDIUM);
        } else if (request.has("bytes") && !file.isGenuine()) {
            throw new BadInputException(Message.of("files.notMedia", file.name()));
        }
        StoryLimits.require(story.withMedia(List.of(file)));
        return Json.object("name", file.name(), "hash", hash, "type", file.type(), "size", file.size());
    }

    /** A camera's name for a photo says when it was taken, and its description says more to the writer. */
    private static String nameFor(Json request) {
        String type = MediaTypes.sniff(request.get("bytes").bytes()).orElse("");
        return Naming.from(request.get("description").text(), type.startsWith("audio/") ? "sound" : "picture") + "."
                + MediaTypes.extensionOf(request.get("bytes").bytes());
    }

    private static String tagFor(Json medium) {
        String name = medium.get("name").text();
        boolean isPicture = MediaTypes.ofName(name).orElse("").startsWith("image/");
        return (isPicture ? "# IMAGE: " : "# AUDIO: ") + InkText.escapeTag(name) + " # alt: "
                + InkText.escapeTag(medium.get("description").text());
    }
}
