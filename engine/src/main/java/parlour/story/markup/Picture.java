package parlour.story.markup;

/**
 * A picture that a story shows.
 *
 * @param path within the story's folder, or a web address, as the author wrote it
 * @param description what a screen reader says for it; empty if the author gave none
 */
public record Picture(String path, String description) {
    /** The description or else the file's name in words: {@code art/old-map.png} is "old map". */
    public String words() {
        if (!description.isEmpty()) {
            return description;
        }
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        int dot = name.lastIndexOf('.');
        return (dot > 0 ? name.substring(0, dot) : name).replaceAll("([-_]|%20)+", " ");
    }
}
