package parlour.story.files;

/**
 * A story to export or to print, and how it is to be named there.
 *
 * @param name what its address calls it, and its title if it has none
 * @param byline who it is by, or empty for the author that it names
 */
public record Publication(StoryFiles files, String name, String byline) {
    /** A story that is by the author that it names. */
    public static Publication of(StoryFiles files, String name) {
        return new Publication(files, name, "");
    }

    /** Its title with its byline, since several stories of an anthology may have one title. */
    public String toldApart(String title) {
        return byline.isEmpty() ? title : title + " (" + byline + ")";
    }
}
