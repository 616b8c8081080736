package parlour.story.check;

import java.util.Locale;
import java.util.Optional;
import parlour.text.Language;
import parlour.text.Message;
import parlour.text.Position;

/**
 * Something about a check that is not a problem with the story, such as why its verdict is partial.
 *
 * @param position the line that it is about, unless it is about the whole story
 */
public record Remark(Kind kind, Message wording, Optional<Position> position) {
    /** What a remark is about. */
    public enum Kind {
        /** The time ran out, and more might finish the search. */
        OUT_OF_TIME,
        /** The memory ran out, or was about to. */
        OUT_OF_MEMORY,
        /** Names what multiplies the story's states. */
        LARGE,
        /** Names a variable that seems to have no last value, so that no search would finish. */
        BOUNDLESS,
        /** Not every answer that could matter was tried at a request for text. */
        TYPED_TEXT,
        /** Not every outcome that could matter was tried at a draw. */
        DRAWS,
        /** The story is taken to go on for ever by design. */
        ENDLESS;

        /** What JSON calls it, such as {@code out-of-time}. */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    static Remark of(Kind kind, Message wording) {
        return new Remark(kind, wording, Optional.empty());
    }

    /** The remark with its place, in a language. */
    public String in(Language language) {
        return position.map(place -> place + ": ").orElse("") + wording.in(language);
    }

    /** The remark with its place, in English. */
    @Override
    public String toString() {
        return in(Language.ENGLISH);
    }
}
