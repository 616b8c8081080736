package parlour.workshop;

import parlour.story.Ink;
import parlour.story.files.FileNames;
import parlour.story.files.StoryFiles;
import parlour.story.markup.Prose;
import parlour.story.outline.Outline;
import parlour.story.play.Cover;
import parlour.text.Printable;

/** What a list says of a story, which may have mistakes in it. */
public record Summary(String title, String author, String opening) {
    private static final int LONGEST = 120;

    /** The title in a story's tags, or else one made from its main file's name, with its first words. */
    public static Summary of(StoryFiles story) {
        Outline outline = Ink.outline(story);
        Cover cover = Cover.of(outline.coverTags());
        return new Summary(
                Printable.shortened(cover.titleOr(FileNames.stem(story.main())), LONGEST),
                Printable.shortened(cover.author(), LONGEST),
                Printable.shortened(Prose.of(outline.firstWords()).plain(), LONGEST));
    }

    /** What to call a download of it, less the ending. */
    public String fileName() {
        return Naming.from(title, "story");
    }
}
