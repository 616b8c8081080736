package parlour.room;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Collectors;
import parlour.story.files.MediaFile;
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

        @Override
        public boolean holdsAllOf(RoomCopy earlier) {
            return earlier instanceof OfStory other
                    && other.files.texts().entrySet().stream()
                            .allMatch(text -> hasLines(files.texts().getOrDefault(text.getKey(), ""), text.getValue()))
                    && other.files.media().values().stream().allMatch(this::has);
        }

        private boolean has(MediaFile file) {
            MediaFile own = files.media().get(file.name());
            return own != null && Arrays.equals(own.bytes(), file.bytes());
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

        @Override
        public boolean holdsAllOf(RoomCopy earlier) {
            return earlier instanceof OfFillIn other && hasLines(source, other.source);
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

    /** Whether it has every line, picture and sound of another, so that nothing would be lost with that one. */
    boolean holdsAllOf(RoomCopy earlier);

    private static boolean hasLines(String text, String earlier) {
        return text.lines()
                .collect(Collectors.toSet())
                .containsAll(earlier.lines().toList());
    }
}
