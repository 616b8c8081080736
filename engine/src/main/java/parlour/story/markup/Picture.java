package parlour.story.markup;

import parlour.story.files.FileNames;
import parlour.story.files.StoryFiles;
import parlour.text.Message;

/**
 * A picture that a story shows.
 *
 * @param path within the story's folder, or a web address, as the author wrote it
 * @param description what a screen reader says for it; empty if the author gave none
 */
public record Picture(String path, String description) {
    /** What stands in for it where it cannot be shown: the description, or else its name. */
    public String caption() {
        return description.isEmpty() ? StoryFiles.mediaName(path) : description;
    }

    /** What a screen reader, or paper that cannot show it, says in its place. */
    public Message label() {
        return words().isEmpty() ? Message.of("play.unnamed-picture") : Message.of("play.picture", words());
    }

    /** The description or else the file's name in words: {@code art/old-map.png} is "old map". */
    private String words() {
        return !description.isEmpty() || StoryFiles.isEmbedded(path)
                ? description
                : FileNames.stem(FileNames.fromAddress(path)).replaceAll("[-_]+", " ");
    }
}
