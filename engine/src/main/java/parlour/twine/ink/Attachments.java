package parlour.twine.ink;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import parlour.story.edit.InkText;
import parlour.story.files.FileNames;
import parlour.story.files.MediaFile;
import parlour.story.files.MediaTypes;
import parlour.story.files.StoryFiles;
import parlour.text.Message;
import parlour.twine.model.Construct.Attachment;
import parlour.twine.model.Construct.Loss;

/** Writes the tags of pictures, sounds and web links, and gathers the files that they need. */
final class Attachments {
    private final Function<String, Optional<MediaFile>> beside;
    private final Map<String, Optional<MediaFile>> files = new LinkedHashMap<>();

    /** @param beside finds a file by its path from the story's own */
    Attachments(Function<String, Optional<MediaFile>> beside) {
        this.beside = beside;
    }

    List<MediaFile> files() {
        Map<String, MediaFile> byName = new LinkedHashMap<>();
        files.values().forEach(found -> found.ifPresent(file -> byName.put(file.name(), file)));
        return List.copyOf(byName.values());
    }

    /** Writes a tag, and tells of a file that is not there. Gives what is lost if there can be no tag. */
    Optional<Loss> write(Attachment attachment, InkLines out, Consumer<Message> missing) {
        String address = attachment.address().strip();
        if (attachment.tag().equals("RESTART") || attachment.tag().equals("LINKOPEN")) {
            out.tag(attachment.tag() + (address.isEmpty() ? "" : ": " + InkText.escapeTag(address)));
            return Optional.empty();
        }
        boolean inside = StoryFiles.isEmbedded(address);
        boolean isFile = inside || !(StoryFiles.isWebAddress(address) || address.equals("none"));
        Optional<MediaFile> file =
                isFile ? files.computeIfAbsent(address, inside ? this::decode : beside) : Optional.empty();
        if (inside && file.isEmpty()) {
            return Optional.of(new Loss(Message.of("twine.badMedia"), address));
        }
        String description = attachment.description().isBlank()
                ? ""
                : " # alt: " + InkText.escapeTag(attachment.description().strip());
        out.ownLine("# " + attachment.tag() + ": "
                + InkText.escapeTag(file.map(MediaFile::name).orElse(address)) + description);
        if (isFile && file.isEmpty()) {
            missing.accept(Message.of("twine.missingMedia", address));
        }
        return Optional.empty();
    }

    /** A drawing that is written out in its address. What was in Base64 has a name by now, unless it is damaged. */
    private Optional<MediaFile> decode(String address) {
        byte[] bytes =
                FileNames.decoded(address.substring(address.indexOf(',') + 1)).getBytes(StandardCharsets.UTF_8);
        return Optional.of(MediaTypes.extensionOf(bytes))
                .filter(extension -> !extension.isEmpty())
                .map(extension -> MediaFile.of("media/" + (files.size() + 1) + "." + extension, bytes));
    }
}
