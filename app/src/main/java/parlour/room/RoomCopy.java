package parlour.room;

import java.nio.charset.StandardCharsets;
import parlour.story.files.StoryFiles;

/** A room's own copy of a story or a fill-in, which no later edit in the library or the workshop can change. */
public sealed interface RoomCopy {
    /** The kinds of work that a room plays. */
    enum Kind {
        FILL,
        STORY
    }

    /** A story, with its pictures and sound. */
    record OfStory(String id, String title, StoryFiles files) implements RoomCopy {
        @Override
        public Kind kind() {
            return Kind.STORY;
        }

        @Override
        public long bytes() {
            return files.textBytes() + files.mediaBytes();
        }
    }

    /** A fill-in, in the template language. */
    record OfFillIn(String id, String title, String source) implements RoomCopy {
        @Override
        public Kind kind() {
            return Kind.FILL;
        }

        @Override
        public long bytes() {
            return source.getBytes(StandardCharsets.UTF_8).length;
        }
    }

    /** Never used for another copy, so whatever is made from one can be cached by it. */
    String id();

    /** What the room calls it. */
    String title();

    /** Which it is. */
    Kind kind();

    /** Its size. */
    long bytes();
}
