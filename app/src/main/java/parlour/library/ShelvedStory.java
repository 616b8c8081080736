package parlour.library;

import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.story.play.Cover;
import parlour.story.play.Story;
import parlour.text.BadInputException;
import parlour.text.Printable;

/** A name on the shelf, and what its {@link StoryFiles} compiled to. */
public sealed interface ShelvedStory {
    /** A story that compiled. */
    record Playable(String name, boolean bundled, StoryFiles files, Story story) implements ShelvedStory {
        @Override
        public Cover cover() {
            return story.cover();
        }

        @Override
        public String title() {
            return Printable.of(cover().titleOr(name));
        }

        @Override
        public boolean hasInk() {
            return !Ink.isCompiled(files);
        }

        @Override
        public Playable orThrow() {
            return this;
        }
    }

    /**
     * A story that could not be read, or has mistakes.
     *
     * @param problem why, a line for each mistake
     */
    record Broken(String name, boolean bundled, Cover cover, boolean hasInk, String problem) implements ShelvedStory {
        @Override
        public String title() {
            return cover.title().isEmpty() ? name : Printable.of(cover.title());
        }

        @Override
        public Playable orThrow() {
            throw new BadInputException(problem);
        }

        /** The first line of its problem, for a list that one broken story must not swamp. */
        public String firstProblem() {
            return problem.lines().findFirst().orElse("");
        }
    }

    /** What commands and addresses call it. */
    String name();

    /** Whether it comes with Parlour. */
    boolean bundled();

    /** What its top tags say. */
    Cover cover();

    /** The title in its tags, or else one made from its name. */
    String title();

    /** Whether it has source to edit, as a story that was compiled elsewhere does not. */
    boolean hasInk();

    /** The story if it can be played, or else a {@link BadInputException} that says why not. */
    Playable orThrow();
}
