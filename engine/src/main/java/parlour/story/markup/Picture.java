package parlour.story.markup;

import parlour.story.files.FileNames;
import parlour.story.files.StoryFiles;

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

    /** The description or else the file's name in words: {@code art/old-map.png} is "old map". */
    public String words() {
        return !description.isEmpty() || StoryFiles.isEmbedded(path)
                ? description
                : FileNames.stem(FileNames.fromAddress(path)).replaceAll("[-_]+", " ");
    }
}
