package parlour.story.markup;

import parlour.story.files.FileNames;

/**
 * A picture that a story shows.
 *
 * @param path within the story's folder, or a web address, as the author wrote it
 * @param description what a screen reader says for it; empty if the author gave none
 */
public record Picture(String path, String description) {
    /** The description or else the file's name in words: {@code art/old-map.png} is "old map". */
    public String words() {
        return !description.isEmpty() || path.regionMatches(true, 0, "data:", 0, 5)
                ? description
                : FileNames.stem(FileNames.fromAddress(path)).replaceAll("[-_]+", " ");
    }
}
